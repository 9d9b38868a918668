// The people who play on this device, as its stored games tell of them. A person is a name.
import { http } from "../routes/http";
import type { RatedGame, Summary } from "../routes/types";
import { UNRATED, ratingsAfter, type Rating } from "./rating";

export interface Person {
  /** As last typed. Empty for whoever gives none. */
  readonly name: string;
  /** Oldest first. */
  readonly games: readonly (RatedGame & { id: string; after: Rating })[];
  readonly rating: Rating;
  readonly faults: ReadonlyMap<string, number>;
  readonly reviews: number;
}

const PAGE_SIZE = 200;

const keyOf = (name: string) => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

/** Newest first. */
async function allGames(): Promise<Summary[]> {
  const games: Summary[] = [];
  for (let after: string | undefined = ""; after !== undefined;) {
    const page = await http.games(PAGE_SIZE, after);
    games.push(...page.games);
    after = page.next;
  }
  return games;
}

function personIn(summaries: readonly Summary[], name: string): Person {
  const isTheirs = (entry: { name: string }) => keyOf(entry.name) === keyOf(name);
  const rated = summaries
    .flatMap(({ id, rated }) => (rated && isTheirs(rated) ? { ...rated, id } : []))
    .sort((a, b) => a.date - b.date)
    // A restored backup may hold two states of one game.
    .filter((game, index, all) => game.date !== all[index - 1]?.date);
  const ratings = ratingsAfter(rated);
  const reviews = summaries.flatMap(({ reviewed = [] }) => reviewed.filter(isTheirs));
  const faults = new Map<string, number>();
  for (const [tag, count] of reviews.flatMap((review) => Object.entries(review.faults)))
    faults.set(tag, (faults.get(tag) ?? 0) + count);
  const games = rated.map((game, index) => ({ ...game, after: ratings[index] ?? UNRATED }));
  return { name, games, rating: ratings.at(-1) ?? UNRATED, faults, reviews: reviews.length };
}

/** Whoever played last comes first. */
export async function loadPeople(): Promise<Person[]> {
  const summaries = await allGames();
  const names = new Map<string, string>();
  for (const { rated, reviewed = [] } of summaries) {
    for (const { name } of rated ? [rated, ...reviewed] : reviewed)
      if (!names.has(keyOf(name))) names.set(keyOf(name), name);
  }
  return [...names.values()].map((name) => personIn(summaries, name));
}

export function ratingFor(people: readonly Person[], name = ""): Rating {
  return people.find((person) => keyOf(person.name) === keyOf(name))?.rating ?? UNRATED;
}

export function ratingText({ elo, error }: Rating): string {
  return `${elo} ± ${Math.round(error / 10) * 10}`;
}
