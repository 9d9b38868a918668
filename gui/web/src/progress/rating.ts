// A person's rating, from their games in order. The belief is kept as a weight for each rating.
//
// In each game a player performs at their rating plus logistic noise, and the better performance
// wins: that is the Elo model. Where the loser's steps left are known they also tell the size of the
// gap, so that the first few games already say a lot.
import type { RatedGame } from "../routes/types";

export interface Rating {
  readonly elo: number;
  /** Half the 95% interval. */
  readonly error: number;
}

const GRID = Array.from({ length: 441 }, (_, index) => 10 * index);
const NOISE = 400 / Math.LN10;
/** Most newcomers are beginners, but any strength is possible. */
const START = { elo: 1000, scale: 450 };
/** People get better, so what is known fades by this deviation with each game. */
const DRIFT = 20;
/** The share of margins that say nothing of strength, as when a child loses interest. */
const FREAKS = 0.05;

/**
 * The gap in performance that a margin stands for, fitted to games between levels. A step counts for
 * most among experts, whose games are close. `tests/web/rating-benchmark.js` checks the outcome.
 */
function gapOf(steps: number, rival: number): number {
  return Math.min(45 + ((rival - 1300) / 200) ** 2, 125) * Math.max(steps - 0.5, 0) ** 0.9;
}

const below = (x: number) => 1 / (1 + Math.exp(-x));
const density = (x: number) => below(x) * below(-x);

function likelihood({ score, rivals, margin }: RatedGame, elo: number): number {
  const win = 1 / rivals.reduce((sum, rival) => sum + Math.exp((rival - elo) / NOISE), 1);
  const result = win ** score * (1 - win) ** (1 - score);
  const [rival] = rivals;
  if (margin === undefined || rival === undefined) return result;
  const gap = (score > 0 ? 1 : -1) * gapOf(margin, rival);
  // The second term is about a margin's density if it were drawn from any 1,000 Elo.
  return (1 - FREAKS) * density((elo - rival - gap) / NOISE) + (FREAKS * result * NOISE) / 1000;
}

function drifted(weights: readonly number[]): number[] {
  const offsets = Array.from({ length: 13 }, (_, index) => index - 6);
  const share = (offset: number) => Math.exp(-(((10 * offset) / DRIFT) ** 2) / 2);
  return weights.map((_, at) =>
    offsets.reduce((sum, by) => sum + (weights[at + by] ?? 0) * share(by), 0),
  );
}

function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  // The floor lets a wrong belief be overturned, as when somebody else takes over a name.
  return weights.map((weight) => weight / total + 1e-7);
}

function ratingOf(weights: readonly number[]): Rating {
  const quantile = (share: number) => {
    let sum = 0;
    return GRID[weights.findIndex((weight) => (sum += weight) >= share)] ?? 0;
  };
  return { elo: quantile(0.5), error: (quantile(0.975) - quantile(0.025)) / 2 };
}

const PRIOR = normalised(GRID.map((elo) => density((elo - START.elo) / START.scale)));
export const UNRATED = ratingOf(PRIOR);

/** The rating after each game. */
export function ratingsAfter(games: readonly RatedGame[]): Rating[] {
  let weights = PRIOR;
  return games.map((game) => {
    const before = drifted(weights);
    weights = normalised(GRID.map((elo, at) => (before[at] ?? 0) * likelihood(game, elo)));
    return ratingOf(weights);
  });
}
