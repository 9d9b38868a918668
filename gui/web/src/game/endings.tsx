// Asking before a game is resigned or ended early, with what will come of it.
import type { JSX } from "preact";
import type { Parts, State } from "../routes/types";
import { isPerson } from "../forms/players";
import { Confirm } from "../ui/Dialog";
import { Words } from "../ui/Words";
import type { DialogProps } from "./session";

function afterResigning({ players }: State, seat: number): Parts {
  const staying = [...players.entries()].filter(([each, { out }]) => each !== seat && !out);
  const [first] = staying;
  if (first && staying.length === 1) return [first[0], " will win the game."];
  return staying.some(([, player]) => isPerson(player))
    ? ["The others play on, and a bot moves these marbles out of their way."]
    : ["The game will end, and the bots share the win."];
}

export function Resign({ session, state, onClose }: DialogProps): JSX.Element {
  const seats = session.you.value.seats.filter((seat) => !state.players[seat]?.out);
  const seat = seats.find((each) => each >= state.turn) ?? seats[0] ?? 0;
  return (
    <Confirm
      title={
        <Words
          phrase={
            seat === session.ownSeat.value ? ["Resign?"] : session.say("Resign for ", seat, "?")
          }
        />
      }
      action="Resign"
      onConfirm={() => session.send({ type: "resign", seat })}
      onClose={onClose}
    >
      <Words phrase={session.say(...afterResigning(state, seat))} />
    </Confirm>
  );
}

export function EndEarly({ session, state, onClose }: DialogProps): JSX.Element {
  const own = session.ownSeat.value;
  const asks =
    state.room &&
    state.players.some(({ kind, out }, seat) => kind === "person" && !out && seat !== own);
  return (
    <Confirm
      title="End the game early?"
      action={asks ? "Ask the others" : "End early"}
      onConfirm={() => session.send({ type: "end" })}
      onClose={onClose}
    >
      Of those still playing, whoever has the least distance to go wins.
      {asks && " Everybody who is here must agree."}
    </Confirm>
  );
}
