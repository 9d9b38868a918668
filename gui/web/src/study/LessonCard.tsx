// The coach's words on a move.
import type { JSX } from "preact";
import type { Reason, Verdict } from "../api/types";
import type { Session } from "../game/session";
import { Button, IconButton } from "../ui/Button";
import { capitalised, inColours, moveName, routeOf } from "../words";
import { toneOf } from "./marks";
import type { Lesson } from "./study";

export function VerdictTag({ verdict }: { verdict: Verdict }): JSX.Element {
  return <span class={`tag verdict-${verdict}`}>{capitalised(verdict)}</span>;
}

function Reasons({ reasons }: { reasons: readonly Reason[] }): JSX.Element {
  return (
    <ul class="reasons">
      {reasons.map((reason) => (
        <li key={reason.tag} class={`tone-${toneOf(reason)}`}>
          {inColours(reason.text)}
        </li>
      ))}
    </ul>
  );
}

export function LessonCard({ session, lesson }: { session: Session; lesson: Lesson }): JSX.Element {
  const { isHint, explanation } = lesson;
  const { study } = session;
  const move = explanation && moveName(explanation.route);
  const title = !move ? "The coach is looking…" : isHint ? `Try ${move}` : move;
  return (
    <section class="card lesson" aria-label="Coach">
      <div class="heading">
        <h2>{title}</h2>
        {explanation && !isHint && <VerdictTag verdict={explanation.verdict} />}
        {explanation && isHint && session.canMove.value && (
          <Button
            label="Play it"
            class="small"
            onClick={() => session.play(routeOf(explanation.route))}
          />
        )}
        {study.tab.value !== "Review" && (
          <IconButton icon="close" label="Close the coach" onClick={() => study.endLesson()} />
        )}
      </div>
      {explanation && <Reasons reasons={explanation.reasons} />}
      {explanation?.better && (
        <>
          <h3 class="better">Better was {moveName(explanation.better.route)}</h3>
          <Reasons reasons={explanation.better.reasons} />
        </>
      )}
    </section>
  );
}
