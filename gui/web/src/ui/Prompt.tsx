import type { ComponentChildren, JSX } from "preact";
import type { Phrase } from "../phrases";
import { Words } from "./Words";

/** Something that the player should know, with the buttons that answer it. */
export function Prompt(props: { phrase: Phrase; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="card prompt">
      <p>
        <Words phrase={props.phrase} />
      </p>
      {props.children && <div class="row">{props.children}</div>}
    </div>
  );
}
