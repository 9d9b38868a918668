// The coach's words on a move.
import type { JSX } from "preact";
import type { Reason, Verdict } from "../routes/types";
import type { Session } from "../game/session";
import { phraseOfLetters } from "../phrases";
import { Button, IconButton } from "../ui/Button";
import { Words } from "../ui/Words";
import { capitalised, counted, moveName, routeOf } from "../words";
import type { Lesson } from "./lesson";
import { toneOf } from "./marks";

export function VerdictTag({ verdict }: { verdict: Verdict }): JSX.Element {
  return <span class={`tag verdict-${verdict}`}>{capitalised(verdict)}</span>;
}

interface ReasonsProps {
  readonly session: Session;
  readonly reasons: readonly Reason[];
  /** How many more the lesson has, to offer after the last of these. */
  readonly omitted: number;
}

function Reasons({ session, reasons, omitted }: ReasonsProps): JSX.Element {
  return (
    <ul class="reasons">
      {reasons.map((reason) => (
        <li key={reason.tag} class={`tone-${toneOf(reason)}`}>
          <Words phrase={phraseOfLetters(reason.text, session.names.value)} />{" "}
          {omitted > 0 && reason === reasons.at(-1) && (
            <button
              type="button"
              aria-label={counted(omitted, "more reason")}
              onClick={() => session.study.unfoldLesson()}
            >
              {omitted} more
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function LessonCard({ session, lesson }: { session: Session; lesson: Lesson }): JSX.Element {
  const { isHint, explanation, omitted = 0 } = lesson;
  const { study } = session;
  const move = explanation && moveName(explanation.route);
  const mover = isHint ? session.turn.value : (session.timeline.last.value?.seat ?? 0);
  // The reasons say "you" of whoever moves, so the title says who that is.
  const advice = session.canMove.value ? [`Try ${move}`] : [mover, ` could try ${move}`];
  const title = !move ? ["The coach is looking…"] : isHint ? advice : [mover, ` played ${move}`];
  return (
    <section class="card lesson" aria-label="Coach">
      <div class="heading">
        <h2>
          <Words phrase={session.say(...title)} />
        </h2>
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
      {explanation && (
        <Reasons
          session={session}
          reasons={explanation.reasons}
          omitted={explanation.better?.reasons.length ? 0 : omitted}
        />
      )}
      {explanation?.better && (
        <>
          <h3 class="better">Better was {moveName(explanation.better.route)}</h3>
          <Reasons session={session} reasons={explanation.better.reasons} omitted={omitted} />
        </>
      )}
    </section>
  );
}
