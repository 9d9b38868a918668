import type { JSX } from "preact";
import { MarbleIcon, colourOf } from "../board/Marble";
import type { Mention, Phrase } from "../phrases";

function Name({ seat, name, isShared }: Mention): JSX.Element {
  return (
    <span class="mention">
      <MarbleIcon seat={seat} silent />
      <span class="name">{name}</span>
      {isShared && <span class="unseen"> ({colourOf(seat)})</span>}
    </span>
  );
}

/** A sentence, with a marble beside each seat's name. */
export function Words({ phrase }: { phrase: Phrase }): JSX.Element {
  return (
    <>
      {phrase.map((part, index) =>
        typeof part === "string" ? part : <Name key={index} {...part} />,
      )}
    </>
  );
}
