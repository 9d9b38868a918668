import type { Explanation } from "../routes/types";

export interface Lesson {
  /** A hint is about the next move, and any other lesson about the last. */
  readonly isHint: boolean;
  /** Absent while the coach thinks. */
  readonly explanation?: Explanation;
  /** How many reasons have been left out of it. */
  readonly omitted?: number;
}

const countOf = ({ reasons, better }: Explanation) =>
  reasons.length + (better?.reasons.length ?? 0);

/** With the two reasons that matter most, which fit under a phone's board. */
export function abridged(lesson: Lesson): Lesson {
  const whole = lesson.explanation;
  if (!whole) return lesson;
  const better = whole.better && { ...whole.better, reasons: whole.better.reasons.slice(0, 1) };
  const explanation = { ...whole, better, reasons: whole.reasons.slice(0, better ? 1 : 2) };
  return { ...lesson, explanation, omitted: countOf(whole) - countOf(explanation) };
}
