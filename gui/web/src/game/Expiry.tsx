import type { JSX } from "preact";
import type { Summary } from "../routes/types";
import { dateText } from "../words";

const UNLESS = { lobby: ", unless it starts", playing: ", unless play goes on", over: "" };

/** When the server will delete a game, if it will. */
export function Expiry({ phase, expires }: Pick<Summary, "phase" | "expires">): JSX.Element | null {
  if (expires === undefined) return null;
  return (
    <small class="expiry">
      Will be deleted on {dateText(expires)}
      {UNLESS[phase]}.
    </small>
  );
}
