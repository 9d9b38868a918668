// Words that come and go: notices for everyone, and announcements for a screen reader alone.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { plain, type Phrase } from "../phrases";
import { faultOf } from "../words";
import { IconButton } from "./Button";
import { Words } from "./Words";

interface Notice {
  readonly id: number;
  readonly phrase: Phrase;
  readonly isError: boolean;
}

const SHOWN_MS = 8000;
const notices = signal<readonly Notice[]>([]);
const announcements = signal<readonly { id: number; text: string }[]>([]);
let nextId = 0;

export const hasNotices = computed(() => notices.value.length > 0);

function dismiss(id: number): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

/** Returns a way to take the notice down early. */
export function notify(phrase: Phrase, isError = false): () => void {
  const id = nextId++;
  const others = notices.peek().filter((notice) => plain(notice.phrase) !== plain(phrase));
  notices.value = [...others.slice(-1), { id, phrase, isError }];
  announce(plain(phrase));
  setTimeout(() => dismiss(id), SHOWN_MS);
  return () => dismiss(id);
}

export function complain(error: unknown): void {
  notify(faultOf(error), true);
}

export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-7), { id: nextId++, text }];
}

/** They take their own room in the page, and so cover nothing. */
export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {notices.value.map(({ id, phrase, isError }) => (
        <div key={id} class={`notice ${isError ? "failed" : ""}`}>
          <p>
            <Words phrase={phrase} />
          </p>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(id)} />
        </div>
      ))}
    </div>
  );
}

export function Announcements(): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
