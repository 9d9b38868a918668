// A user's app. The test also checks its types.
import { load } from "starhop";

async function play() {
  const starhop = await load();
  const game = new starhop.Game({ players: 2 });
  const bot = new starhop.Bot();

  // The page runs during a search that only it can end.
  const controller = new AbortController();
  const onProgress = () => setTimeout(() => controller.abort());
  const aborted = await bot
    .analyse(game, { infinite: true, onProgress, signal: controller.signal })
    .catch((error) => error.name);

  bot.newGame();
  while (!game.isOver) game.play(await bot.move(game, { nodes: 200 }));
  return { aborted, isolated: crossOriginIsolated, moves: game.history.map(String) };
}

Object.assign(globalThis, { played: play() });
