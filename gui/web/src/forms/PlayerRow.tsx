// Choosing who plays a seat.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import type { EngineOption, EnginePlayer, Player, Setup } from "../routes/types";
import { MarbleIcon, colourOf } from "../board/Marble";
import { Icon } from "../ui/Button";
import { Field, NumberField, Select, Switch } from "../ui/fields";
import { botAt, engineOf } from "./players";

interface Choice {
  readonly label: string;
  readonly player: Player;
}

/** What the list offers, and which of those `player` is. */
function choicesFor(setup: Setup, player: Player, human: Choice): [Choice[], number] {
  const [own, ...others] = setup.engines;
  const levels = setup.levels.map(({ name }, rank) => ({
    label: `${name} bot`,
    player: botAt(setup, rank),
  }));
  const guests = others.map(({ name }): Choice => ({
    label: name,
    player: { kind: "engine", engine: name },
  }));
  const choices = [human, ...levels, ...guests];
  if (player.kind !== "engine") return [choices, 0];
  const engine = engineOf(setup, player);
  const extra = (label: string): [Choice[], number] => [
    [...choices, { label, player }],
    choices.length,
  ];
  if (!engine) return extra(`${player.engine ?? ""} (not plugged in)`);
  if (engine !== own) return [choices, 1 + levels.length + others.indexOf(engine)];
  const rank = setup.levels.findIndex(({ level }) => level === player.level);
  if (rank >= 0) return [choices, 1 + rank];
  return extra(`Level ${player.level ?? ""} bot`);
}

interface OptionProps {
  readonly option: EngineOption;
  readonly value: string | undefined;
  readonly onChange: (value: string | undefined) => void;
}

function OptionField({ option, value, onChange }: OptionProps): JSX.Element {
  const { name: label, min, max } = option;
  const shown = value ?? option.default;
  switch (option.type) {
    case "check":
      return (
        <Switch label={label} value={shown === "true"} onChange={(on) => onChange(String(on))} />
      );
    case "combo":
      return (
        <Select label={label} values={option.choices ?? []} value={shown} onChange={onChange} />
      );
    case "spin":
      return (
        <NumberField
          {...{ label, min, max }}
          placeholder={option.default}
          value={value === undefined ? undefined : Number(value)}
          onChange={(number) => onChange(number?.toString())}
        />
      );
  }
}

function EngineFields(props: { player: EnginePlayer; onChange: (p: Player) => void }): JSX.Element {
  const { player, onChange } = props;
  const setup = useSetup();
  const engine = engineOf(setup, player);
  const level = player.level ?? engine?.max_level;
  const setOption = (name: string, value: string | undefined) => {
    const rest = Object.entries(player.options ?? {}).filter(([each]) => each !== name);
    onChange({
      ...player,
      options: Object.fromEntries(value === undefined ? rest : [...rest, [name, value]]),
    });
  };
  return (
    <div class="engine-fields fields">
      {engine?.max_level !== undefined && (
        <Field label={`Level: ${level}`}>
          {(ids) => (
            <input
              {...ids}
              type="range"
              max={engine.max_level}
              value={level}
              onInput={(event) => onChange({ ...player, level: event.currentTarget.valueAsNumber })}
            />
          )}
        </Field>
      )}
      <NumberField
        label="Seconds a move"
        placeholder="Default"
        fractions
        min={0.001}
        max={setup.limits.max_move_time / 1000}
        value={player.move_time === undefined ? undefined : player.move_time / 1000}
        onChange={(seconds) =>
          onChange({ ...player, move_time: seconds ? Math.round(seconds * 1000) : undefined })
        }
      />
      {engine?.options.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={player.options?.[option.name]}
          onChange={(value) => setOption(option.name, value)}
        />
      ))}
    </div>
  );
}

interface PlayerRowProps {
  readonly seat: number;
  /** More seats for the same player. */
  readonly partners?: readonly number[];
  readonly player: Player;
  /** In a room a seat is left open for a person, not given to one. */
  readonly inRoom?: boolean;
  readonly onChange: (player: Player) => void;
  readonly children?: ComponentChildren;
}

export function PlayerRow({
  seat,
  partners = [],
  player,
  inRoom,
  onChange,
  children,
}: PlayerRowProps): JSX.Element {
  const setup = useSetup();
  const [unfolded, setUnfolded] = useState(false);
  const human: Choice = inRoom
    ? { label: "Open seat", player: { kind: "open" } }
    : { label: "Person", player: { kind: "person" } };
  const [choices, chosen] = choicesFor(setup, player, human);
  const colour = colourOf(seat);
  return (
    <div class="player-row">
      {[seat, ...partners].map((each) => (
        <MarbleIcon key={each} seat={each} />
      ))}
      <select
        aria-label={`Who plays ${colour}`}
        value={chosen}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.player ?? player)}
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
      {player.kind === "engine" && unfolded && <EngineFields player={player} onChange={onChange} />}
    </div>
  );
}
