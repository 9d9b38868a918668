// What this browser remembers. Without storage, as in some private windows, it lasts for the visit.
import { signal, type Signal } from "@preact/signals";

const PREFIX = "starhop.1.";
const unsaved = new Map<string, unknown>();

/** The stored value, or `fallback` if there is none of its type. */
export function recall<T>(name: string, fallback: T): T {
  let value = unsaved.get(name);
  try {
    value ??= JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return fallback;
  }
  return value !== null && typeof value === typeof fallback ? (value as T) : fallback;
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

/** What follows `start` in each stored name that has it. */
export function namesAfter(start: string): string[] {
  const names = [...unsaved.keys()].map((name) => PREFIX + name);
  try {
    names.push(...Object.keys(localStorage));
  } catch {
    // The visit's own names are all that there is.
  }
  const whole = PREFIX + start;
  return [...new Set(names)].flatMap((name) =>
    name.startsWith(whole) ? name.slice(whole.length) : [],
  );
}

export function remembered<T>(name: string, fallback: T): Signal<T> {
  const value = signal(recall(name, fallback));
  value.subscribe((now) => remember(name, now));
  return value;
}
