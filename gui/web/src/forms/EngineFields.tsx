// A bot's level, time and options.
import type { JSX } from "preact";
import { useSetup } from "../routes/hooks";
import type { EngineOption, EnginePlayer, Player } from "../routes/types";
import { Field, NumberField, Select, Switch } from "../ui/fields";
import { eloOf, engineOf, withOption } from "./players";

/** Our own engine's, which the row itself sets. */
const SET_BY_ROW = ["Style"];
const SET_BY_MY_LEVEL = ["UCI_LimitStrength", "UCI_Elo"];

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

export function EngineFields(props: {
  player: EnginePlayer;
  onChange: (p: Player) => void;
}): JSX.Element {
  const { player, onChange } = props;
  const setup = useSetup();
  const engine = engineOf(setup, player);
  const level = player.level ?? engine?.max_level;
  const hidden = [
    ...(engine === setup.engines[0] ? SET_BY_ROW : []),
    ...(player.matched ? SET_BY_MY_LEVEL : []),
  ];
  const hasLevel = !player.matched && eloOf(player) === undefined;
  return (
    <div class="engine-fields fields">
      {hasLevel && engine?.max_level !== undefined && (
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
      {engine?.options
        .filter(({ name }) => !hidden.includes(name))
        .map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={player.options?.[option.name]}
            onChange={(value) => onChange(withOption(player, option.name, value))}
          />
        ))}
    </div>
  );
}
