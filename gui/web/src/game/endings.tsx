// Asking before a game is resigned or ended early, with what will come of it.
import type { JSX } from "preact";
import type { Parts, State } from "../routes/types";
import { isPerson } from "../forms/players";
import { hasTeams, sideNames, sideOf, sidesOf } from "../sides";
import { Confirm } from "../ui/Dialog";
import { Words } from "../ui/Words";
import type { DialogProps, GameProps } from "./session";

/** Whether a side is neither out nor sure of its place. */
function isPlaying(state: State, seat: number): boolean {
  return !state.players[seat]?.out && state.players[seat]?.place === undefined;
}

export function resignable({ session, state }: GameProps): number[] {
  return session.you.value.seats.filter((seat) => isPlaying(state, seat));
}

function afterResigning(state: State, seat: number): Parts {
  const { players } = state;
  const partners = sideOf(state, seat).length > 1 ? ["This resigns for the whole team. "] : [];
  const others = sidesOf(state).filter(
    (side) => !side.includes(seat) && !players[side[0] ?? 0]?.out,
  );
  if (players.some(({ place }) => place !== undefined)) {
    return [...partners, "Everybody who is still playing will be placed ahead."];
  }
  if (others.length === 1)
    return [...partners, ...sideNames(state, others[0] ?? []), " will win the game."];
  return [
    ...partners,
    players.some((player, each) => isPerson(player) && others.flat().includes(each))
      ? "The others play on, and a bot moves these marbles out of their way."
      : "The game will end, and the bots share the win.",
  ];
}

export function Resign({ session, state, onClose }: DialogProps): JSX.Element {
  const seats = resignable({ session, state });
  const seat = seats.find((each) => each >= state.turn) ?? seats[0] ?? 0;
  return (
    <Confirm
      title={
        <Words phrase={session.isOwn(seat) ? ["Resign?"] : session.say("Resign for ", seat, "?")} />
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
  const asks =
    state.room &&
    state.players.some(({ kind, out }, seat) => kind === "person" && !out && !session.isOwn(seat));
  return (
    <Confirm
      title="End the game early?"
      action={asks ? "Ask the others" : "End early"}
      onConfirm={() => session.send({ type: "end" })}
      onClose={onClose}
    >
      {state.players.some(({ place }) => place !== undefined)
        ? "The places that are left go by the distance to go."
        : `Of those still playing, ${hasTeams(state) ? "the team that" : "whoever"} has the least distance to go wins.`}
      {asks && " Everybody who is here must agree."}
    </Confirm>
  );
}
