// The mover's fewest moves home, in place of the analysis.
import type { JSX } from "preact";
import type { Solution } from "../routes/types";
import type { Session } from "../game/session";
import { Button } from "../ui/Button";
import { Words } from "../ui/Words";
import { counted, messageOf, moveName } from "../words";

function standingOf({ proven, done }: Solution): string {
  if (proven) return "There is no shorter way.";
  return done ? "That is the shortest found." : "Looking for a shorter way…";
}

export function WayHome({ session }: { session: Session }): JSX.Element {
  const { study, turn } = session;
  const solution = study.solution.value;
  const error = solution?.error ?? study.analysis.value?.error;
  const routes = solution?.routes ?? [];
  return (
    <div class="analysis stack">
      <p role="status">
        {error !== undefined ? (
          messageOf(error)
        ) : solution && routes.length > 0 ? (
          <>
            <Words
              phrase={session.say(turn.value, ` can be home in ${counted(routes.length, "move")}`)}
            />
            , if no other marble moves. {standingOf(solution)}
          </>
        ) : solution?.done ? (
          "No way home was found. Other marbles may have to leave the target first."
        ) : (
          "Looking for the way home…"
        )}
      </p>
      {routes.length > 0 && (
        <ol class="way-home" aria-label="The way home">
          {routes.map((route, index) => (
            <li key={index}>{moveName(route)}</li>
          ))}
        </ol>
      )}
      <Button
        label="Back to the best moves"
        class="small"
        onClick={() => study.showWayHome(false)}
      />
    </div>
  );
}
