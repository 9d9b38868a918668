// Choosing who plays a seat.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import type { EnginePlayer, Player, Setup } from "../routes/types";
import { MarbleIcon, colourOf } from "../board/Marble";
import { Icon } from "../ui/Button";
import { EngineFields } from "./EngineFields";
import { atElo, botAt, eloOf, engineOf, withOption } from "./players";

const STYLES = [
  { value: undefined, label: "Balanced" },
  { value: "racer", label: "Racer", help: "Runs for home, and pays no heed to your marbles." },
  { value: "builder", label: "Builder", help: "Lines its marbles up in ladders, for long jumps." },
  { value: "blocker", label: "Blocker", help: "Gets in the way of your chains, but keeps moving." },
];
const MY_LEVEL: Choice = { label: "My level", player: { kind: "engine", matched: true } };
const MY_LEVEL_HELP =
  "An even game, from the results under your name. Games with Undo or advice do not count.";

interface Choice {
  readonly label: string;
  readonly player: Player;
}

/** What the list offers, and which of those `player` is. */
function choicesFor(
  setup: Setup,
  player: Player,
  human: Choice,
  mayMatch: boolean,
): [Choice[], number] {
  const [own, ...others] = setup.engines;
  const gentle = { label: `${setup.scale.least_name} bot`, player: atElo({}, setup.scale.least) };
  const levels = setup.levels.map(({ name }, rank) => ({
    label: `${name} bot`,
    player: botAt(setup, rank),
  }));
  const guests = others.map(({ name }): Choice => ({
    label: name,
    player: { kind: "engine", engine: name },
  }));
  const choices = [human, gentle, ...levels, ...(mayMatch ? [MY_LEVEL] : []), ...guests];
  if (player.kind !== "engine") return [choices, 0];
  const among = (choice: Choice | undefined, label = ""): [Choice[], number] =>
    choice ? [choices, choices.indexOf(choice)] : [[...choices, { label, player }], choices.length];
  const engine = engineOf(setup, player);
  if (!engine) return among(undefined, `${player.engine ?? ""} (not plugged in)`);
  if (engine !== own) return among(guests[others.indexOf(engine)]);
  if (player.matched) return among(MY_LEVEL);
  const elo = eloOf(player);
  if (elo !== undefined)
    return among(elo === setup.scale.least ? gentle : undefined, `Rated ${elo} bot`);
  return among(
    levels.find((named) => named.player.level === player.level),
    `Level ${player.level ?? ""} bot`,
  );
}

interface PlayerRowProps {
  readonly seat: number;
  /** More seats for the same player. */
  readonly partners?: readonly number[];
  readonly player: Player;
  /** In a room a seat is left open for a person, not given to one. */
  readonly inRoom?: boolean;
  /** Whether to offer My level, which only a new local game can have. */
  readonly mayMatch?: boolean;
  readonly onChange: (player: Player) => void;
  readonly children?: ComponentChildren;
}

export function PlayerRow({
  seat,
  partners = [],
  player,
  inRoom,
  mayMatch = false,
  onChange,
  children,
}: PlayerRowProps): JSX.Element {
  const setup = useSetup();
  const [unfolded, setUnfolded] = useState(false);
  const human: Choice = inRoom
    ? { label: "Open seat", player: { kind: "open" } }
    : { label: "Person", player: { kind: "person" } };
  const [choices, chosen] = choicesFor(setup, player, human, mayMatch);
  const colour = colourOf(seat);
  const isOwnBot = (it: Player): it is EnginePlayer =>
    it.kind === "engine" && engineOf(setup, it) === setup.engines[0];
  const style = isOwnBot(player)
    ? STYLES.find(({ value }) => value === player.options?.Style)
    : undefined;
  const choose = (to = player) =>
    onChange(isOwnBot(to) && style?.value ? withOption(to, "Style", style.value) : to);
  const help = [choices[chosen] === MY_LEVEL && MY_LEVEL_HELP, style?.help]
    .filter(Boolean)
    .join(" ");
  return (
    <div class="player-row">
      {[seat, ...partners].map((each) => (
        <MarbleIcon key={each} seat={each} />
      ))}
      <select
        aria-label={`Who plays ${colour}`}
        value={chosen}
        onChange={(event) => choose(choices[event.currentTarget.selectedIndex]?.player)}
      >
        {choices.map(({ label }, index) => (
          <option key={index} value={index}>
            {label}
          </option>
        ))}
      </select>
      {player.kind === "person" && (
        <input
          aria-label={`${colour}'s name`}
          placeholder="Name"
          maxLength={setup.limits.name_length}
          value={player.name ?? ""}
          onInput={(event) =>
            onChange({ kind: "person", name: event.currentTarget.value || undefined })
          }
        />
      )}
      {isOwnBot(player) && (
        <select
          class="bot-style"
          aria-label={`${colour}'s style`}
          value={style?.value ?? ""}
          onChange={(event) =>
            onChange(withOption(player, "Style", event.currentTarget.value || undefined))
          }
        >
          {STYLES.map(({ value = "", label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
      {player.kind === "engine" && (
        <button
          type="button"
          class="icon-button"
          title="Level and options"
          aria-label={`${colour}'s level and options`}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          <Icon name="tune" />
        </button>
      )}
      {children}
      {help && <small>{help}</small>}
      {player.kind === "engine" && unfolded && <EngineFields player={player} onChange={onChange} />}
    </div>
  );
}
