import type { Engine, EnginePlayer, Player, Seat, Setup, State } from "../routes/types";
import { colourOf } from "../board/Marble";

/** Our own engine at the named level of this rank: Easy is 0. */
export function botAt(setup: Setup, rank: number): EnginePlayer {
  return { kind: "engine", level: setup.levels[rank]?.level };
}

/** Our own engine at a rating, in place of its level. */
export function atElo(
  { options, move_time }: Omit<EnginePlayer, "kind">,
  elo: number,
): EnginePlayer {
  return {
    kind: "engine",
    move_time,
    options: { ...options, UCI_LimitStrength: "true", UCI_Elo: String(elo) },
  };
}

export function eloOf({ options }: EnginePlayer): number | undefined {
  return options?.UCI_LimitStrength === "true" && options.UCI_Elo
    ? Number(options.UCI_Elo)
    : undefined;
}

/** With none for a value, the option goes back to its default. */
export function withOption(player: EnginePlayer, name: string, value?: string): EnginePlayer {
  const rest = Object.entries(player.options ?? {}).filter(([each]) => each !== name);
  return {
    ...player,
    options: Object.fromEntries(value === undefined ? rest : [...rest, [name, value]]),
  };
}

/** None if it is not plugged in. */
export function engineOf(setup: Setup, player: EnginePlayer): Engine | undefined {
  return setup.engines.find(({ name }) => name === (player.engine ?? name));
}

/** A seat's colour is only what it is called for want of a name. */
export function playerOf(
  { kind, name, engine, level, options, move_time }: Seat,
  seat: number,
): Player {
  if (kind === "engine") return { kind, engine, level, options, move_time };
  return kind === "person" ? { kind, name: name === colourOf(seat) ? undefined : name } : { kind };
}

/** A seat stays its person's while a bot plays for them. */
export function isPerson({ kind, stand_in }: Seat): boolean {
  return kind === "person" || stand_in;
}

export function hasPerson({ players }: State): boolean {
  return players.some(isPerson);
}
