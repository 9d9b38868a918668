// What the status says, for each kind of viewer.
import type { Parts, State } from "../routes/types";
import { isOnePerson, sideOf, teamName } from "../sides";
import { counted, moveName } from "../words";
import type { GameProps } from "./session";

const DRAWS = ["1/2-1/2", "draw"];

/** A seat that was out can come first, but it is then a bot that has won. */
export function winnerOf({ result, players }: State): number | undefined {
  return result?.winner === undefined || players[result.winner]?.out ? undefined : result.winner;
}

export function headline({ session, state }: GameProps): Parts {
  const { timeline } = session;
  if (timeline.browsing.value) {
    const ply = timeline.ply.value;
    return [ply === 0 ? "The start" : `Move ${ply} of ${timeline.moves.value.length}`];
  }
  if (state.result && timeline.atEnd.value) {
    const winner = winnerOf(state);
    if (winner === undefined) return [DRAWS.includes(state.result.pgn) ? "Draw" : "Game over"];
    const side = sideOf(state, winner);
    if (side.every((seat) => session.isOwn(seat))) return ["You win!"];
    if (side.some((seat) => session.isOwn(seat))) return ["Your team wins!"];
    // Several names would not fit the line, and the next one has them.
    return side.length === 1 || isOnePerson(state, side)
      ? [winner, " wins"]
      : [`${teamName(winner)} wins`];
  }
  const turn = session.turn.value;
  const player = state.players[turn];
  if (state.only_bots === "playing_out" && !state.paused) return ["Playing the rest out…"];
  if (state.paused) return ["Paused on ", turn, "’s turn"];
  if (player?.out || player?.stand_in) return ["A bot moves for ", turn];
  if (state.stalled?.seat === turn) return ["Waiting for ", turn];
  if (player?.kind === "engine") return [turn, " is thinking…"];
  if (session.isOwn(turn)) return ["Your turn"];
  return player?.away ? ["Waiting for ", turn] : [turn, "’s turn"];
}

/** What will happen about a host who is away, if nobody has yet taken over. */
export function hostAbsence({ session, state }: GameProps, absence: number): string | undefined {
  const hostIsAway = state.players.some(({ host, away }) => host && away);
  if (!hostIsAway || session.you.value.host || state.acting_host !== undefined) return undefined;
  return `The host is away. After ${absence / 1000} s, a seated person who is here acts as host.`;
}

export function wouldDropMoves({ session, state }: GameProps): boolean {
  return state.redo > 0 && session.canMove.value;
}

export function detail(game: GameProps, absence: number): Parts {
  const { session, state } = game;
  const { timeline, you } = session;
  if (state.result && timeline.atEnd.value) return state.result.parts;
  if (!timeline.browsing.value) {
    const mover = state.players[session.turn.value];
    if (wouldDropMoves(game)) {
      return [`A different move drops ${counted(state.redo, "move")} that Redo can bring back.`];
    }
    if (mover?.away && !mover.stand_in && !mover.out && !you.value.host) {
      return [hostAbsence(game, absence) ?? "They are away. The host can let a bot play for them."];
    }
    if (state.warning && !state.stalled) return [state.warning];
  }
  const last = timeline.last.value;
  if (!last) return session.canMove.value ? ["Tap a marble and then a hole, or drag it."] : [];
  const move = moveName(last.route);
  const played = move === "pass" ? "had no move, and passed" : `played ${move}`;
  return [last.seat, ` ${played}. ${last.comment ?? ""}`];
}

/** Why a tap on `owner`'s marble did not pick it up. */
export function whyNotNow({ session, state }: GameProps, owner: number): Parts {
  const { seats } = session.you.value;
  const turn = session.turn.value;
  const player = state.players[owner];
  if (session.timeline.browsing.value) {
    return [`This is an earlier position.${state.assist ? " To move, use Play from here." : ""}`];
  }
  if (state.phase === "over") return [];
  if (seats.length === 0) return ["You are only watching this game."];
  if (state.paused) return ["The game is paused."];
  if (state.seats[owner]?.finished)
    return [owner, " has finished. Those marbles stay where they are."];
  if (player?.out || player?.stand_in) return ["A bot moves the marbles of ", owner, "."];
  if (!seats.includes(owner)) return ["That marble belongs to ", owner, "."];
  return owner === turn ? [] : ["It is ", turn, "’s turn."];
}
