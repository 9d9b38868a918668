import { signal, type ReadonlySignal } from "@preact/signals";

export function matching(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

/** Whether a game has room for all of its panel at once. The style sheets have the same query. */
export const isRoomy = matching(
  "(min-width: 880px) and (min-height: 521px) and (orientation: landscape)",
);

export const isShort = matching("(max-height: 700px)");

/** Set while a game is on the screen. It shows the notices itself, and on a phone has no header. */
export const showsGame = signal(false);
