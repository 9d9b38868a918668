import type { Parts, State } from "../routes/types";
import { sideOf } from "../sides";
import { placeText } from "../words";

/** For a seat that has finished in a game that goes on. */
export function finishNews(state: State, seat: number, isOwn: boolean): Parts {
  const isTeam = sideOf(state, seat).length > 1;
  // "You" would not say which of one's colours is meant.
  const who: Parts = isOwn && !isTeam ? ["You are home"] : [seat, " is home"];
  const place = state.players[seat]?.place;
  if (place === undefined) return [...who, "!"];
  if (state.rules.PlayOn === "round") return [...who, "! This is the last round."];
  return [...who, `, ${isTeam ? "and the team takes" : "in"} ${placeText(place)} place!`];
}
