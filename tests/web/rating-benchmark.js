// How soon My level finds simulated players, and how often they then win.
//
//   node tests/web/rating-benchmark.js [PLAYERS [ELO...]]
import { Table, ratingsAfter } from "./support/simulated.js";

const [players = 30, ...given] = process.argv.slice(2).map(Number);
const table = new Table();
const percent = (count, of) => `${Math.round((100 * count) / of)}%`;
for (const elo of given.length > 0 ? given : [400, 800, 1200, 1700, 2200, 2700]) {
  let [near, covered, miss, bias, wins] = [0, 0, 0, 0, 0];
  for (let player = 0; player < players; player++) {
    const games = await table.career(elo, 20, 1000 * elo + player);
    const found = ratingsAfter(games)[9];
    near += Math.abs(found.elo - elo) <= 150;
    covered += Math.abs(found.elo - elo) <= found.error;
    miss += Math.abs(found.elo - elo) / players;
    bias += (found.elo - elo) / players;
    wins += games.slice(10).filter(({ score }) => score === 1).length;
  }
  console.log(
    `${elo}: after ten games ${percent(near, players)} within 150 and ${percent(covered, players)} within`,
    `their interval, out by ${Math.round(miss)} on average, bias ${Math.round(bias)};`,
    `won ${percent(wins, 10 * players)} of the next ten`,
  );
}
table.quit();
