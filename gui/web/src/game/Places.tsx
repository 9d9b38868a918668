// Every side's place, at the end of a game with teams or playing on.
import type { JSX } from "preact";
import { MarbleIcons } from "../board/Marble";
import { sidesOf } from "../sides";
import { placeText } from "../words";
import type { GameProps } from "./session";

export function Places({
  session,
  state,
  places,
}: GameProps & { places: readonly number[] }): JSX.Element {
  const placeOf = ([first = 0]: number[]) => places[first] ?? 0;
  const sides = sidesOf(state).sort((a, b) => placeOf(a) - placeOf(b));
  return (
    <ol class={`card places ${sides.length > 3 ? "many" : ""}`} aria-label="Places">
      {sides.map((seats) => (
        <li key={seats[0]} class={placeOf(seats) === 1 ? "first" : ""}>
          <b>{placeText(placeOf(seats))}</b>
          <MarbleIcons seats={seats} />
          <span class="name">
            {[...new Set(seats.map((seat) => session.names.value[seat]))].join(", ")}
          </span>
          {seats.some((seat) => session.isOwn(seat)) && <span class="tag">you</span>}
        </li>
      ))}
    </ol>
  );
}
