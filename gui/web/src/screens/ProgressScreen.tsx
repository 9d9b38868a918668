// Each person's rating over time, and what they could work on.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import { RatingChart } from "../progress/RatingChart";
import { loadPeople, ratingText, type Person } from "../progress/people";
import { hrefOf } from "../router";
import { VisitorNote } from "../ui/VisitorNote";
import { complain } from "../ui/notices";
import { counted, dateText } from "../words";

/** By the coach's tag. `slow` is left out, since it names nothing to work on. */
const ADVICE = new Map(
  Object.entries({
    missed: "Missing a longer jump. Before you move, follow each marble’s hops to their end.",
    opens: "Opening a road for a rival. Look at what could jump over the marble that you put down.",
    allows: "Leaving a rival’s long jump open. One marble in a landing hole can stop it.",
    breaks: "Breaking your own ladder. Let the back marbles climb it before you move a rung.",
    hinders: "Getting in a partner’s way. Look at their jumps as well as yours.",
    behind: "Leaving a marble behind. Bring the last ones on while there is something to jump.",
    edge: "Drifting to the side. The middle lane is shorter, and has more to jump over.",
    retreat: "Moving backwards. It seldom pays, unless it sets up a long jump.",
    loses: "Letting a rival win. Near the end, count the moves that each of you needs.",
  }),
);

function CommonFault({ person: { faults, reviews } }: { person: Person }): JSX.Element {
  const [worst] = [...faults].filter(([tag]) => ADVICE.has(tag)).sort((a, b) => b[1] - a[1]);
  if (!worst)
    return <p>Press Review game after a game, to learn which fault comes up most often.</p>;
  return (
    <p>
      <b>Most common fault:</b> {ADVICE.get(worst[0])}{" "}
      <small>
        Found {counted(worst[1], "time")} in {counted(reviews, "review")}.
      </small>
    </p>
  );
}

function PersonCard({ person }: { person: Person }): JSX.Element {
  const { levels, scale } = useSetup();
  const { games, rating } = person;
  const [first, last] = [games[0], games.at(-1)];
  const name = person.name || "Without a name";
  const wins = games.filter(({ score }) => score === 1).length;
  return (
    <section class="card stack person" aria-label={name}>
      <div class="heading">
        <h2 class="name">{name}</h2>
        <b>{last ? ratingText(rating) : "Not rated yet"}</b>
      </div>
      {first && last && (
        <>
          <RatingChart
            games={games}
            landmarks={[{ name: scale.least_name, elo: scale.least }, ...levels]}
          />
          <small>
            Won {wins} of {counted(games.length, "rated game")} since {dateText(first.date)}.
          </small>
        </>
      )}
      <CommonFault person={person} />
    </section>
  );
}

export function ProgressScreen(): JSX.Element {
  const [people, setPeople] = useState<Person[]>();
  useEffect(() => void loadPeople().then(setPeople, complain), []);
  return (
    <div class="page">
      <div class="intro">
        <h1>Progress</h1>
        <p>
          Each name has its own rating, from games played alone against bots, without Undo or
          advice. The ± narrows as you play. Choose <b>My level</b> as the opponent for an even
          game.
        </p>
      </div>
      <VisitorNote />
      {people?.length === 0 && (
        <p class="card empty">
          No rated games yet. <a href={hrefOf("/")}>Play one.</a>
        </p>
      )}
      <div class="people">
        {people?.map((person) => (
          <PersonCard key={person.name} person={person} />
        ))}
      </div>
    </div>
  );
}
