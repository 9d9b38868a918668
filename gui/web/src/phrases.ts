// Sentences that mention seats. A seat is always its name, or its colour if it has none.
import type { Parts } from "./routes/types";
import { colourOf } from "./board/Marble";
import { SEAT_LETTERS } from "./board/marbles";

export interface Mention {
  readonly seat: number;
  readonly name: string;
  /** Whether another seat has the same name, so that only the marble tells them apart. */
  readonly isShared: boolean;
}

export type Phrase = readonly (string | Mention)[];

const OWN_BOT = /^Starhop (Gentle|Easy|Medium|Hard|level \d+|\d+)(?: (racer|builder|blocker))?$/;

/** What the page calls a seat that the server names so. */
export function nameAt(name: string, seat: number): string {
  if (name === `Player ${SEAT_LETTERS.charAt(seat)}`) return colourOf(seat);
  const [, strength, style = "bot"] = OWN_BOT.exec(name) ?? [];
  if (strength === undefined) return name;
  return `${strength.replace(/^level/, "Level").replace(/^[0-9]/, "Rated $&")} ${style}`;
}

export function mention(names: readonly string[], seat: number): Mention {
  const name = names[seat] ?? colourOf(seat);
  return { seat, name, isShared: names.indexOf(name) !== names.lastIndexOf(name) };
}

export function phraseOf(parts: Readonly<Parts>, names: readonly string[]): Phrase {
  return parts.map((part) => (typeof part === "number" ? mention(names, part) : part));
}

const LETTERED =
  /(\b[Pp]layer [A-F]\b|\b[A-F](?='s marble| has (?:\d|a marble)| in round| and [A-F] (?:have|are)| have both| (?:is|are both) listed))/;

/** For the words of the engine, which knows seats by their letters. */
export function phraseOfLetters(text: string, names: readonly string[] = []): Phrase {
  const parts = text.split(LETTERED);
  return phraseOf(
    parts.map((part, index) => (index % 2 === 0 ? part : SEAT_LETTERS.indexOf(part.slice(-1)))),
    names,
  );
}

/** "Ann, Ben and Cat". */
export function listed(seats: readonly number[]): Parts {
  return seats.flatMap((seat, index) =>
    index === 0 ? [seat] : [index === seats.length - 1 ? " and " : ", ", seat],
  );
}

/** For where no marble can be drawn. */
export function plain(phrase: Phrase): string {
  const spelled = ({ seat, name, isShared }: Mention) =>
    isShared ? `${name} (${colourOf(seat)})` : name;
  return phrase.map((part) => (typeof part === "string" ? part : spelled(part))).join("");
}
