// The rules Teams and PlayOn, in plain words.
import type { JSX } from "preact";
import type { Rules } from "../routes/types";
import { Select } from "../ui/fields";

export const TEAM_RULES = ["Teams", "PlayOn"];

/** What each number of players is offered, with how many sides it makes. */
const TEAMS = [
  { players: 4, value: "opposite", sides: 2, label: "Two teams of two" },
  { players: 6, value: "opposite", sides: 3, label: "Three teams of two" },
  { players: 6, value: "alternate", sides: 2, label: "Two teams of three" },
];

const PLAY_ON: Record<string, string> = {
  off: "Until the first is home",
  round: "To the end of that round",
  places: "Until all have a place",
};

function teamsIn(rules: Rules, players: number): (typeof TEAMS)[number] | undefined {
  return TEAMS.find((teams) => teams.players === players && teams.value === rules.Teams);
}

/** Each side's seats in a game that is yet to be made. */
export function sidesFor(rules: Rules, players: number): number[][] {
  const sides = teamsIn(rules, players)?.sides ?? players;
  return Array.from({ length: sides }, (_, side) =>
    Array.from({ length: players / sides }, (_, member) => side + member * sides),
  );
}

/** Of two sides one is left as soon as one is home, so there are no places to play for. */
function playOnChoices(rules: Rules, players: number): string[] {
  return Object.keys(PLAY_ON).slice(0, sidesFor(rules, players).length > 2 ? 3 : 2);
}

/** The rules without what was chosen for another number of players. */
export function fitted(rules: Rules, players: number): Rules {
  const fits = ([name, value]: [string, string]) =>
    name === "Teams"
      ? !!teamsIn(rules, players)
      : name !== "PlayOn" || playOnChoices(rules, players).includes(value);
  return Object.fromEntries(Object.entries(rules).filter(fits));
}

/** These two rules in words, where they are not the usual. */
export function teamRuleTexts(rules: Rules, players: number): string[] {
  const playOn = rules.PlayOn === "off" ? undefined : PLAY_ON[rules.PlayOn ?? ""];
  return [teamsIn(rules, players)?.label, playOn && `Play ${playOn.toLowerCase()}`].flatMap(
    (text) => text ?? [],
  );
}

interface TeamFieldsProps {
  readonly players: number;
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

export function TeamFields({ players, rules, onChange }: TeamFieldsProps): JSX.Element {
  const offered = TEAMS.filter((teams) => teams.players === players);
  const { Teams = "none", PlayOn = "off" } = fitted(rules, players);
  return (
    <div class="team-fields">
      {offered.length > 0 && (
        <Select
          label="Teams"
          values={["none", ...offered.map(({ value }) => value)]}
          nameOf={(value) => teamsIn({ Teams: value }, players)?.label ?? "No teams"}
          value={Teams}
          onChange={(value) => onChange({ ...rules, Teams: value })}
        />
      )}
      <Select
        label="Play on"
        values={playOnChoices(rules, players)}
        nameOf={(value) => PLAY_ON[value] ?? value}
        value={PlayOn}
        onChange={(value) => onChange({ ...rules, PlayOn: value })}
      />
    </div>
  );
}
