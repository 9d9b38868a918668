// Words that come and go: notices for everyone, and announcements for a screen reader alone.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { messageOf } from "../words";
import { IconButton } from "./Button";

interface Notice {
  readonly id: number;
  readonly text: string;
  readonly isError?: boolean;
}

const SHOWN_MS = 8000;
const notices = signal<readonly Notice[]>([]);
const announcements = signal<readonly Notice[]>([]);
let nextId = 0;

function dismiss(id: number): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

export function notify(text: string, isError = false): void {
  const id = nextId++;
  const others = notices.peek().filter((notice) => notice.text !== text);
  notices.value = [...others.slice(-2), { id, text, isError }];
  setTimeout(() => dismiss(id), SHOWN_MS);
}

export function complain(error: unknown): void {
  notify(messageOf(error), true);
}

export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-7), { id: nextId++, text }];
}

export function Notices(): JSX.Element {
  return (
    <section aria-label="Notices">
      <div class="notices" aria-live="polite">
        {notices.value.map(({ id, text, isError }) => (
          <div key={id} class={`notice ${isError ? "failed" : ""}`}>
            <p>{text}</p>
            <IconButton icon="close" label="Dismiss" onClick={() => dismiss(id)} />
          </div>
        ))}
      </div>
      <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </section>
  );
}
