import type { ComponentChildren, JSX } from "preact";
import { host } from "#host";

interface BlankProps {
  readonly title: string;
  /** Fades in after a moment, so that a short wait shows nothing. */
  readonly late?: boolean;
  readonly children?: ComponentChildren;
}

/** A screen with nothing on it but a few words. */
export function Blank({ title, late, children }: BlankProps): JSX.Element {
  return (
    <div class={`blank stack ${late ? "late" : ""}`}>
      <img src={host.icon} alt="" width={72} height={72} />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
