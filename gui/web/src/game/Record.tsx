// The game's moves, analysis and review, one at a time.
import type { JSX } from "preact";
import { AnalysisPanel } from "../study/AnalysisPanel";
import { ReviewPanel } from "../study/ReviewPanel";
import type { Tab } from "../study/study";
import { IconButton } from "../ui/Button";
import { Segments } from "../ui/fields";
import { isRoomy } from "../viewport";
import { MoveList } from "./MoveList";
import { Stepper } from "./Toolbar";
import type { GameProps } from "./session";

export function Record(game: GameProps): JSX.Element {
  const { session, state } = game;
  const { study } = session;
  const tabs: Tab[] = ["Moves", "Analysis", ...(state.phase === "over" ? ["Review" as const] : [])];
  const tab = study.tab.value;
  return (
    <section class="card record" aria-label="Record">
      <div class="heading">
        <Segments
          label="Show"
          hideLabel
          values={tabs}
          value={tab}
          onChange={(to) => study.openRecord(to)}
        />
        {!isRoomy.value && (
          <IconButton icon="close" label="Back to the game" onClick={() => study.closeRecord()} />
        )}
      </div>
      <div class="record-body" role="group" aria-label={tab} tabIndex={0}>
        {tab === "Moves" && <MoveList session={session} players={state.players.length} />}
        {tab === "Analysis" && <AnalysisPanel {...game} />}
        {tab === "Review" && <ReviewPanel {...game} />}
      </div>
      {isRoomy.value && (
        <div class="stepper">
          <Stepper {...game} />
        </div>
      )}
    </section>
  );
}
