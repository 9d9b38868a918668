import type { JSX } from "preact";
import { hrefOf } from "../router";
import { Icon } from "./Button";

/** A card that leads to another screen. */
export function Shortcut(props: { to: string; title: string; detail: string }): JSX.Element {
  return (
    <a class="card shortcut" href={hrefOf(props.to)}>
      <div>
        <b>{props.title}</b>
        <small>{props.detail}</small>
      </div>
      <Icon name="next" />
    </a>
  );
}
