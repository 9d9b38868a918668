// The choices for a new local game. The last ones are offered again, wherever a game is started.
import type { JSX } from "preact";
import { useSetup } from "../routes/hooks";
import type { Player, Setup } from "../routes/types";
import { remembered } from "../storage";
import { Icon } from "../ui/Button";
import { PlayerRow } from "./PlayerRow";
import type { Terms } from "./RulesFields";
import { botAt, engineOf } from "./players";

const chosen = remembered<Record<number, Player | undefined>>("seats", {});
export const terms = remembered<Terms>("terms", { rules: {} });

export function chosenSeats(setup: Setup, count: number): Player[] {
  return Array.from({ length: count }, (_, seat) => {
    const player = chosen.value[seat];
    if (player && (player.kind !== "engine" || engineOf(setup, player))) return player;
    return seat === 0 ? { kind: "person" } : botAt(setup, 0);
  });
}

export function SeatChoices({ count }: { count: number }): JSX.Element {
  return (
    <>
      {chosenSeats(useSetup(), count).map((player, seat) => (
        <PlayerRow
          key={seat}
          seat={seat}
          player={player}
          onChange={(to) => (chosen.value = { ...chosen.value, [seat]: to })}
        />
      ))}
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
