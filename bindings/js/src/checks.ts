// For callers that no compiler has checked.
import { StarhopError } from "./types.js";

export function checkOptions(given: unknown, example: string): void {
  if (typeof given === "object" && given !== null) return;
  throw new StarhopError(`expected options, such as ${example}`);
}

export function refuseOthers(others: object, what: string): void {
  const [name] = Object.keys(others);
  if (name !== undefined) throw new StarhopError(`${JSON.stringify(name)} is not ${what}`);
}

export function signalOf(name: string, given: unknown): AbortSignal | undefined {
  if (given === undefined || given === null) return undefined;
  if (given instanceof AbortSignal) return given;
  throw new StarhopError(`${name} must be an AbortSignal`);
}

/** A move may have lost its class on the way, as through JSON. */
export function textOf(move: unknown): string {
  return String(typeof move === "object" && move !== null && "text" in move ? move.text : move);
}
