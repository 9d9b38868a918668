// The number of players, the house rules and the clock.
import type { ComponentChildren, JSX } from "preact";
import { useSetup } from "../routes/hooks";
import type { Clock, Rules, Setup, State } from "../routes/types";
import { NumberField, Segments, Select } from "../ui/fields";
import { capitalised, clockText, ruleTitle, ruleValue } from "../words";
import { TEAM_RULES, TeamFields, fitted, teamRuleTexts } from "./TeamFields";

export interface Terms {
  readonly rules: Rules;
  readonly minutes?: number | undefined;
  readonly increment?: number | undefined;
}

export function clockOf({ minutes, increment = 0 }: Terms): Clock | undefined {
  if (!minutes) return undefined;
  return { base: Math.round(minutes * 60_000), increment: Math.round(increment * 1000) };
}

const houseRules = (setup: Setup) =>
  setup.rules.filter(({ name }) => name !== "Players" && !TEAM_RULES.includes(name));

function changedRules(setup: Setup, rules: Rules): string[] {
  return houseRules(setup).flatMap(({ name, default: standard }) => {
    const value = rules[name] ?? standard;
    return value === standard ? [] : [`${ruleTitle(name)}: ${ruleValue(value).toLowerCase()}`];
  });
}

export function RulesSummary({ state }: { state: State }): JSX.Element {
  const { clock, rules } = state;
  const changed = [
    ...teamRuleTexts(rules, state.players.length),
    ...changedRules(useSetup(), rules),
  ];
  const added = clock?.increment ? `, plus ${clock.increment / 1000} s a move` : "";
  const time = clock ? `${clockText(clock.base)} each${added}` : "No clock";
  return (
    <p class="muted">
      {[...(changed.length > 0 ? changed : ["Standard rules"]), time].join(" · ")}
    </p>
  );
}

export function PlayerCount(props: {
  value: number;
  onChange: (count: number) => void;
}): JSX.Element {
  return <Segments label="Players" values={[2, 3, 4, 6]} {...props} />;
}

interface RulesFieldsProps {
  readonly terms: Terms;
  /** A rule that is already decided. */
  readonly without?: string;
  readonly onChange: (terms: Terms) => void;
  /** More fields to fold away with these, and how many of them are set. */
  readonly more?: { readonly fields: JSX.Element; readonly set: number } | undefined;
}

export function RulesFields({ terms, without, onChange, more }: RulesFieldsProps): JSX.Element {
  const setup = useSetup();
  const setRule = (name: string, value: string | undefined) => {
    const rest = Object.entries(terms.rules).filter(([each]) => each !== name);
    onChange({
      ...terms,
      rules: Object.fromEntries(value === undefined ? rest : [...rest, [name, value]]),
    });
  };
  const changes =
    changedRules(setup, terms.rules).length + Number(!!clockOf(terms)) + (more?.set ?? 0);
  return (
    <details>
      <summary>
        Clock and house rules {changes > 0 && <span class="tag">{changes} set</span>}
      </summary>
      <div class="fields">
        <NumberField
          label="Minutes each"
          placeholder="No clock"
          fractions
          min={0}
          value={terms.minutes}
          onChange={(minutes) => onChange({ ...terms, minutes })}
        />
        <NumberField
          label="Seconds added a move"
          placeholder="0"
          fractions
          min={0}
          value={terms.increment}
          onChange={(increment) => onChange({ ...terms, increment })}
        />
      </div>
      <div class="rule-fields stack">
        {more?.fields}
        {houseRules(setup).map(({ name, help, values, default: standard }) => {
          if (name === without) return null;
          const field = { label: ruleTitle(name), help: capitalised(help) };
          const value = terms.rules[name];
          return values.length > 0 ? (
            <Select
              key={name}
              {...field}
              values={values}
              nameOf={ruleValue}
              value={value ?? standard}
              onChange={(chosen) => setRule(name, chosen)}
            />
          ) : (
            <NumberField
              key={name}
              {...field}
              min={0}
              placeholder={standard}
              value={value === undefined ? undefined : Number(value)}
              onChange={(count) => setRule(name, count?.toString())}
            />
          );
        })}
      </div>
    </details>
  );
}

interface GameFieldsProps {
  readonly players: number;
  readonly terms: Terms;
  readonly onChange: (terms: Terms) => void;
  /** What goes between the teams and the house rules. */
  readonly children?: ComponentChildren;
}

/** All the terms of a new game. Two players rarely play on, so for them that is a house rule. */
export function GameFields({ players, terms, onChange, children }: GameFieldsProps): JSX.Element {
  const fields = (
    <TeamFields
      players={players}
      rules={terms.rules}
      onChange={(rules) => onChange({ ...terms, rules })}
    />
  );
  const set = teamRuleTexts(fitted(terms.rules, players), players).length;
  return (
    <>
      {players > 2 && fields}
      {children}
      <RulesFields
        terms={terms}
        onChange={onChange}
        more={players > 2 ? undefined : { fields, set }}
      />
    </>
  );
}
