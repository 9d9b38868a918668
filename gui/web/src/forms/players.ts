import type { Engine, EnginePlayer, Player, Seat, Setup } from "../api/types";

/** Our own engine at the named level of this rank: Easy is 0. */
export function botAt(setup: Setup, rank: number): EnginePlayer {
  return { kind: "engine", level: setup.levels[rank]?.level };
}

export function engineOf(setup: Setup, player: EnginePlayer): Engine | undefined {
  return setup.engines.find(({ name }) => name === player.engine) ?? setup.engines[0];
}

export function playerOf({ kind, name, engine, level, options, move_time }: Seat): Player {
  if (kind === "engine") return { kind, engine, level, options, move_time };
  return kind === "person" ? { kind, name } : { kind };
}
