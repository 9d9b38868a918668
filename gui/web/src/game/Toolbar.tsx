// The buttons under the board.
import type { JSX } from "preact";
import { Button, IconButton } from "../ui/Button";
import { complain } from "../ui/notices";
import { isRoomy } from "../viewport";
import { isWorthKeeping } from "./Branch";
import type { GameProps } from "./session";
import { startCopy } from "./start";

function Teach({ session, state }: GameProps): JSX.Element | null {
  const { timeline, study } = session;
  if (!state.assist) return null;
  const isHint = state.phase === "playing" && !timeline.browsing.value;
  const canTeach = isHint ? session.isLive.value : !!timeline.last.value;
  return (
    <Button
      icon="bulb"
      label="Teach me"
      class="teach"
      disabled={!canTeach}
      onClick={() => study.teach(isHint)}
    />
  );
}

function LocalControls({ session, state }: GameProps): JSX.Element | null {
  if (session.you.value.seats.length === 0) {
    return state.phase !== "playing" ? null : (
      <Button
        icon={state.paused ? "play" : "pause"}
        label={state.paused ? "Resume" : "Pause"}
        onClick={() => session.send({ type: "pause", paused: !state.paused })}
      />
    );
  }
  const { undo_to: ply } = state;
  const undo = () => {
    if (ply !== undefined && isWorthKeeping(state, ply))
      startCopy(state.id, { ply }).catch(complain);
    else session.send({ type: "undo" });
  };
  return (
    <>
      <Button icon="undo" label="Undo" disabled={ply === undefined} onClick={undo} />
      <Button
        icon="redo"
        label="Redo"
        disabled={state.redo === 0 || state.phase === "over"}
        onClick={() => session.send({ type: "redo" })}
      />
    </>
  );
}

function RoomControls({ session, state }: GameProps): JSX.Element | null {
  const seats = session.ownSeats.value;
  const [seat] = seats;
  if (seat === undefined || state.phase !== "playing") return null;
  const { out, stand_in } = state.players[seat] ?? {};
  const hasMoved = session.timeline.moves.value.some((move) => seats.includes(move.seat));
  return (
    <Button
      icon="undo"
      label="Undo"
      disabled={!hasMoved || !!state.offer || !!out || stand_in}
      onClick={() => session.send({ type: "takeback" })}
    />
  );
}

/** Steps through the game, and goes on from any point of it. */
export function Stepper({ session, state }: GameProps): JSX.Element {
  const { timeline } = session;
  const [ply, atEnd] = [timeline.ply.value, timeline.atEnd.value];
  return (
    <>
      <IconButton
        icon="first"
        label="First position"
        disabled={!timeline.last.value}
        onClick={() => timeline.goTo(0)}
      />
      <IconButton
        icon="back"
        label="Previous move"
        disabled={!timeline.last.value}
        onClick={() => timeline.goTo(timeline.lastIndex.value)}
      />
      <IconButton
        icon="next"
        label="Next move"
        disabled={atEnd}
        onClick={() => timeline.goTo(ply + 1)}
      />
      <IconButton
        icon="last"
        label="Latest position"
        disabled={atEnd}
        onClick={() => timeline.goTo(Infinity)}
      />
      {state.assist && (
        <Button
          icon="branch"
          label="Play from here"
          class="branch"
          disabled={!timeline.browsing.value}
          onClick={() => (session.dialog.value = "branch")}
        />
      )}
    </>
  );
}

export function Toolbar({ onRotate, ...game }: GameProps & { onRotate: () => void }): JSX.Element {
  const { study, dialog } = game.session;
  const Controls = game.state.room ? RoomControls : LocalControls;
  // On a phone the record's buttons take the place of the others while it is open.
  const steps = !isRoomy.value && study.showsRecord.value;
  return (
    <div class="toolbar" role="group" aria-label="Actions">
      <Teach {...game} />
      {steps ? (
        <Stepper {...game} />
      ) : (
        <>
          <Controls {...game} />
          <Button icon="rotate" label="Rotate" onClick={onRotate} />
          {!isRoomy.value && (
            <Button icon="list" label="Moves" onClick={() => study.openRecord()} />
          )}
          <Button icon="more" label="More" onClick={() => (dialog.value = "menu")} />
        </>
      )}
    </div>
  );
}
