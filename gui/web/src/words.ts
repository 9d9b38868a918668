// Turning the server's values into words and figures.
import type { Score, Summary, View } from "./routes/types";
import type { Route } from "./board/geometry";
import { nameAt, phraseOfLetters, plain, type Phrase } from "./phrases";

const PASS = "0000";
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function routeOf(text: string): Route {
  return text === PASS ? [] : text.split("-");
}

export function legalRoutes(view: View): Route[] {
  return [...view.steps, ...view.jumps].map(routeOf);
}

/** A move by its two ends. */
export function moveName(text: string): string {
  const route = routeOf(text);
  return route.length === 0 ? "pass" : `${route[0]}–${route.at(-1)}`;
}

export function namesIn({ names }: Summary): string {
  const all = names.map(nameAt).filter(Boolean);
  const withCount = (name: string) => {
    const count = all.filter((other) => other === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  };
  return [...new Set(all)].map(withCount).join(" · ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The server's reason for a failure, as a sentence. One that opens with a hole keeps its case. */
export function faultOf(error: unknown, names?: readonly string[]): Phrase {
  const text = error instanceof Error ? error.message : String(error);
  const sentence = (/^[a-q]\d/.test(text) ? text : capitalised(text)).replace(/(?<![.?!])$/, ".");
  return phraseOfLetters(sentence, names);
}

export function messageOf(error: unknown): string {
  return plain(faultOf(error));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A place as "1st" to "6th". */
export function placeText(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

export function dateText(time: number): string {
  return DATES.format(time);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A lead in moves. */
export function scoreText(score: Score): string {
  if ("mate" in score) return score.mate > 0 ? "wins" : "loses";
  const tenths = Math.round(score.cp / 10);
  return `${tenths < 0 ? "−" : "+"}${(Math.abs(tenths) / 10).toFixed(1)}`;
}

export function clockText(ms: number): string {
  if (ms < 9950) return `0:0${(Math.max(ms, 0) / 1000).toFixed(1)}`;
  const seconds = Math.round(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function ruleTitle(name: string): string {
  return capitalised(name.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

export function ruleValue(value: string): string {
  return capitalised({ true: "yes", false: "no" }[value] ?? value);
}
