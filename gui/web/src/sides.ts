// Who plays with whom, as the server has said it.
import type { Parts, State, View } from "./routes/types";
import { listed } from "./phrases";

/** Each side's seats, in order. A seat without a team is a side by itself. */
export function sidesOf({ seats }: View): number[][] {
  const sides: number[][] = [];
  seats.forEach(({ side }, seat) => (sides[side] ??= []).push(seat));
  return sides;
}

export function sideOf(view: View, seat: number): number[] {
  return sidesOf(view).find((side) => side.includes(seat)) ?? [seat];
}

export function hasTeams(view: View): boolean {
  return sidesOf(view).length < view.seats.length;
}

export function teamName(side: number): string {
  return `Team ${side + 1}`;
}

/** Whether partners are one person, who holds all their colours. */
export function isOnePerson({ players }: State, side: readonly number[]): boolean {
  const first = players[side[0] ?? 0];
  return side.every(
    (seat) => players[seat]?.kind === "person" && players[seat].name === first?.name,
  );
}

/** "Ann and Cat", but "Ann" if she is the whole side. */
export function sideNames(state: State, side: readonly number[]): Parts {
  return listed(isOnePerson(state, side) ? side.slice(0, 1) : side);
}
