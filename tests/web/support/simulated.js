// Levels stand in for people of known strength, and play My level through the real rating code.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { ENGINE, start } from "./programs.js";

const PAGE = new URL("../../../gui/web/", import.meta.url);
const SCALE = { least: 320, most: 3869 };

async function loadRating() {
  const { outputFiles } = await createRequire(PAGE)("esbuild").build({
    entryPoints: [fileURLToPath(new URL("src/progress/rating.ts", PAGE))],
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

export const { UNRATED, ratingsAfter } = await loadRating();

export class Table {
  engines = [start(ENGINE, ["--option", "Hash=1"]), start(ENGINE, ["--option", "Hash=1"])];

  ask(engine, commands, prefix) {
    this.engines[engine].child.stdin.write(`${commands}\n`);
    return this.engines[engine].lineThatStarts(prefix);
  }

  /** As a summary's `rated`. The person moves first if `seed` is odd. */
  async play(person, rival, seed) {
    for (const [engine, elo] of [person, rival].entries()) {
      const options = Object.entries({
        UCI_LimitStrength: true,
        UCI_Elo: elo,
        Seed: 2 * seed + engine,
      });
      const commands = options.map(([name, value]) => `setoption name ${name} value ${value}\n`);
      await this.ask(engine, `${commands.join("")}uginewgame\nisready`, "readyok");
    }
    let [position, mover] = ["position startpos moves", 1 - (seed % 2)];
    for (; ; mover = 1 - mover) {
      const [, move] = (await this.ask(mover, `${position}\ngo nodes 1000000`, "bestmove")).split(
        " ",
      );
      if (move === "(none)") break;
      position += ` ${move}`;
    }
    const won =
      (await this.ask(mover, "query result", "response")).includes("p1") === (seed % 2 === 1);
    const loser = won === (seed % 2 === 1) ? "B" : "A";
    const distance = Number((await this.ask(mover, "eval", loser)).match(/\d+/)[0]);
    return { score: Number(won), rivals: [rival], margin: distance - 20 };
  }

  /** A newcomer's first games, each at the rating that those before it give. */
  async career(person, count, seed) {
    const games = [];
    while (games.length < count) {
      const { elo } = ratingsAfter(games).at(-1) ?? UNRATED;
      const rival = Math.min(Math.max(elo, SCALE.least), SCALE.most);
      games.push(await this.play(person, rival, seed * count + games.length + 1));
    }
    return games;
  }

  quit() {
    for (const { child } of this.engines) child.stdin.end();
  }
}
