import { execFileSync } from "node:child_process";

/** The native engine's move and score before each of `moves`. */
export function nativeSearches(players, moves) {
  const lines = execFileSync(
    `${process.env.STARHOP_ROOT}/build/starhop`,
    ["--option", `Players=${players}`],
    { input: moves.map((move) => `go nodes 200\nmoves ${move}\n`).join(""), encoding: "utf8" },
  );
  const ends = lines.matchAll(/score \w+ (\S+).*\nbestmove (\w+)/g);
  return [...ends].map(([, score, move]) => [move, Number(score)]);
}
