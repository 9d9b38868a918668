// All the games as one JSON file, and back.
import { reasonOf } from "../../../../bindings/js/src/messages";
import type { Saved, Store, StoredGame } from "./store";

export const LARGEST_BACKUP = 64 * 1024 * 1024;
const FORMAT = "starhop-games";
const VERSION = 1;

export async function backUp(store: Store): Promise<string> {
  return JSON.stringify({ format: FORMAT, version: VERSION, games: await store.games() }, null, 1);
}

function gamesIn(bytes: Uint8Array): Partial<StoredGame>[] {
  let file: { format?: unknown; version?: unknown; games?: unknown } | null;
  try {
    file = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) as typeof file;
  } catch (error) {
    throw new Error(`that is not a whole file from Save all games: ${reasonOf(error)}`);
  }
  if (file?.format !== FORMAT || !Array.isArray(file.games)) {
    throw new Error("that is not a file from Save all games; for a PGN, use Load a game");
  }
  if (file.version !== VERSION) {
    throw new Error(`the file is not version ${VERSION}, the only one that this Starhop reads`);
  }
  return file.games.map((game) => ({ ...(game as object) }));
}

/** Adds nothing unless every game passes `check`, and replaces no game that is here. */
export async function restore(
  store: Store,
  bytes: Uint8Array,
  check: (game: Partial<StoredGame>) => Promise<Saved>,
): Promise<{ added: number; known: number }> {
  const games = gamesIn(bytes);
  const here = new Map((await store.games()).map((game) => [game.id, game]));
  const fresh: Saved[] = [];
  for (const [index, game] of games.entries()) {
    try {
      let saved = await check(game);
      const { id, updated } = saved.game;
      if (!/^[\w-]{1,200}$/.test(id)) throw new Error("its id is not one of Starhop's");
      // Another state of a game that is here comes in beside it.
      if ((here.get(id)?.updated ?? updated) !== updated) {
        saved = await check({ ...game, id: `${id}-${updated}` });
      }
      if (!here.has(saved.game.id)) fresh.push(saved);
      here.set(saved.game.id, saved.game);
    } catch (error) {
      throw new Error(`game ${index + 1} of the file is damaged: ${reasonOf(error)}`);
    }
  }
  for (const saved of fresh) {
    await store.take(saved.game.id);
    await store.save(saved);
  }
  return { added: fresh.length, known: games.length - fresh.length };
}
