// Marbles on holes, and the part of a FEN that lists them.
import { ROWS, type Hole, type Route } from "./geometry";

/** The seat, from 0, of the marble on each filled hole. */
export type Marbles = ReadonlyMap<Hole, number>;

export const SEAT_LETTERS = "ABCDEF";

/** Reads what it can: whether a FEN is sound is for the server to say. */
export function marblesOf(fen: string): Marbles {
  const marbles = new Map<Hole, number>();
  const rows = (fen.trim().toUpperCase().split(/\s/)[0] ?? "").split("/").reverse();
  rows.forEach((text, row) => {
    let place = 0;
    for (const [token] of text.matchAll(/\d+|[A-F]/g)) {
      const seat = SEAT_LETTERS.indexOf(token);
      const hole = ROWS[row]?.[place];
      if (hole && seat >= 0) marbles.set(hole, seat);
      place += seat >= 0 ? 1 : Number(token);
    }
  });
  return marbles;
}

export function fenOf(marbles: Marbles, turn: number, round: number): string {
  const rows = ROWS.map((holes) =>
    holes
      .map((hole) => SEAT_LETTERS[marbles.get(hole) ?? -1] ?? ".")
      .join("")
      .replace(/\.+/g, (run) => String(run.length)),
  );
  return `${rows.reverse().join("/")} ${SEAT_LETTERS.charAt(turn)} ${round}`;
}

/** The marbles once one has been carried along `route`. */
export function carried(marbles: Marbles, route: Route): Marbles {
  const [from, to] = [route[0], route.at(-1)];
  const seat = from === undefined ? undefined : marbles.get(from);
  if (from === undefined || to === undefined || seat === undefined) return marbles;
  const after = new Map(marbles);
  after.delete(from);
  return after.set(to, seat);
}
