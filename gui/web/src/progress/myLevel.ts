// My level: bots that are given the rating of the people whom they are about to play.
import { http } from "../routes/http";
import type { NewGame, Player, State } from "../routes/types";
import { atElo, playerOf } from "../forms/players";
import { remembered } from "../storage";
import { loadPeople, ratingFor } from "./people";
import { UNRATED } from "./rating";

/** The latest such game, and its seats at My level, so that its rematch is matched afresh. */
const latest = remembered<{ id?: string; seats?: number[] }>("my-level", {});

const isMatched = (player: Player) => player.kind === "engine" && player.matched === true;

/** Makes a local game, and gives its id. A bot's strength is fixed here, for the whole game. */
export async function createGame(game: NewGame): Promise<string> {
  const { seats = [] } = game;
  if (!seats.some(isMatched)) return (await http.createGame(game)).id;
  const [people, { scale }] = await Promise.all([loadPeople(), http.setup()]);
  const ratings = seats.flatMap((player) =>
    player.kind === "person" ? ratingFor(people, player.name).elo : [],
  );
  const mean = ratings.length > 0 ? ratings.reduce((a, b) => a + b) / ratings.length : UNRATED.elo;
  const elo = Math.min(Math.max(Math.round(mean), scale.least), scale.most);
  const fixed = seats.map((player) =>
    player.kind === "engine" && player.matched ? atElo(player, elo) : player,
  );
  const { id } = await http.createGame({ ...game, seats: fixed });
  latest.value = { id, seats: seats.flatMap((player, seat) => (isMatched(player) ? seat : [])) };
  return id;
}

/** None unless this game was at My level. As in any rematch, each player moves up one seat. */
export function matchedRematch({
  id,
  players,
  rules,
  start_fen,
  clock,
}: State): NewGame | undefined {
  if (latest.value.id !== id) return undefined;
  const seats = players.map((now, seat): Player => {
    const player = playerOf(now, seat);
    return player.kind === "engine" && latest.value.seats?.includes(seat)
      ? { ...player, matched: true }
      : player;
  });
  return { seats: [...seats.slice(1), ...seats.slice(0, 1)], rules, fen: start_fen, clock };
}
