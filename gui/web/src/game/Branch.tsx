// The ways to go on from an earlier position.
import type { JSX } from "preact";
import type { State } from "../routes/types";
import { Icon } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { complain } from "../ui/notices";
import { isRoomy } from "../viewport";
import { counted } from "../words";
import type { DialogProps } from "./session";
import { startCopy } from "./start";

/** Whether going back to `ply` would spoil an ending or a loaded game, and so needs a copy. */
export function isWorthKeeping(state: State, ply: number): boolean {
  return state.room || state.phase === "over" || ply < state.loaded;
}

export function Branch({ session, state, onClose }: DialogProps): JSX.Element {
  const ply = session.timeline.ply.value;
  const way = (title: string, text: string, action: () => void) => (
    <button
      type="button"
      class="card shortcut"
      onClick={() => {
        onClose();
        action();
      }}
    >
      <div>
        <b>{title}</b>
        <small>{text}</small>
      </div>
      <Icon name="next" />
    </button>
  );
  const undo = () => {
    session.send({ type: "undo", ply });
    if (!isRoomy.value) session.study.closeRecord();
  };
  const copy = (people: boolean) => () => void startCopy(state.id, { ply, people }).catch(complain);
  return (
    <Dialog title="Play from here" onClose={onClose}>
      {way(
        "Play a copy",
        `With the same players${state.room ? ", on this device" : ""}. This game stays as it is.`,
        copy(false),
      )}
      {way("Analyse a copy", "You move every colour, and see the best moves.", copy(true))}
      {!isWorthKeeping(state, ply) &&
        way(
          "Undo to here",
          `A different move then drops ${counted(state.ply + state.redo - ply, "later move")} for good.`,
          undo,
        )}
    </Dialog>
  );
}
