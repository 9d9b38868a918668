// The choices for a new local game. The last ones are offered again, wherever a game is started.
import type { JSX } from "preact";
import { useSetup } from "../routes/hooks";
import type { Player, Rules, Setup } from "../routes/types";
import { teamName } from "../sides";
import { remembered } from "../storage";
import { Icon } from "../ui/Button";
import { Switch } from "../ui/fields";
import { PlayerRow } from "./PlayerRow";
import type { Terms } from "./RulesFields";
import { sidesFor } from "./TeamFields";
import { botAt, engineOf } from "./players";

const chosen = remembered<Record<number, Player | undefined>>("seats", {});
export const terms = remembered<Terms>("terms", { rules: {} });
const oneEach = remembered("one-player-a-team", false);

function chosenAt(setup: Setup, seat: number): Player {
  const player = chosen.value[seat];
  if (player && (player.kind !== "engine" || engineOf(setup, player))) return player;
  return seat === 0 ? { kind: "person" } : botAt(setup, 0);
}

export function chosenSeats(setup: Setup, count: number, rules: Rules): Player[] {
  const choices = oneEach.value ? sidesFor(rules, count).length : count;
  return Array.from({ length: count }, (_, seat) => chosenAt(setup, seat % choices));
}

export function SeatChoices({ count, rules }: { count: number; rules: Rules }): JSX.Element {
  const setup = useSetup();
  const sides = sidesFor(rules, count);
  const row = ([seat = 0, ...partners]: number[]) => (
    <PlayerRow
      key={seat}
      seat={seat}
      partners={partners}
      mayMatch
      player={chosenAt(setup, seat)}
      onChange={(to) => (chosen.value = { ...chosen.value, [seat]: to })}
    />
  );
  const team = (seats: number[], side: number) => (
    <div key={side} class="team stack" role="group" aria-label={teamName(side)}>
      <b class="label">{teamName(side)}</b>
      {seats.map((seat) => row([seat]))}
    </div>
  );
  if (sides.length === count) return <>{sides.map(row)}</>;
  return (
    <>
      <Switch
        label="One player holds all of a team’s colours"
        value={oneEach.value}
        onChange={(on) => (oneEach.value = on)}
      />
      {sides.map(oneEach.value ? row : team)}
    </>
  );
}

export function PlayButton({ seats }: { seats: readonly Player[] }): JSX.Element {
  return (
    <button class="button primary large">
      <Icon name="play" />
      {seats.every(({ kind }) => kind === "engine") ? "Watch" : "Play"}
    </button>
  );
}
