import type { ButtonHTMLAttributes, JSX } from "preact";

// Strokes on a grid of 24.
const ICONS = {
  play: "M8 5v14l11-7Z",
  pause: "M8 5v14M16 5v14",
  undo: "M9 5 4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11",
  redo: "m15 5 5 5-5 5M20 10H9.5a4.5 4.5 0 0 0 0 9H13",
  rotate: "M19.5 13A7.5 7.5 0 1 1 17 6.5L20 9M20 4v5h-5",
  bulb: "M9.5 21h5M9 17.5v-2.3a6.2 6.2 0 1 1 6 0v2.3Z",
  more: "M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2m7 0a1 1 0 1 0 0 2 1 1 0 0 0 0-2m7 0a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h0m0 5h0m0 5h0",
  branch: "M7 20V5M4 8l3-3 3 3M7 17c0-4 10-2 10-9m-3 2 3-3 3 3",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19a6 5 0 0 1 12 0M16 5.5a3 3 0 0 1 0 5M18 15a5 5 0 0 1 3 4",
  phone: "M7 3h10v18H7ZM11 17.5h2",
  home: "m4 11 8-7 8 7M6 10v10h12V10",
  stop: "M6 6h12v12H6Z",
  check: "m5 13 5 5 9-11",
  close: "m6 6 12 12M18 6 6 18",
  first: "M7 6v12M17 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  save: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  open: "M12 16V5m-5 5 5-5 5 5M5 20h14",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  edit: "m4 20 1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  link: "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  tune: "M4 8h8m4 0h4M4 16h4m4 0h8M14 5.5v5M10 13.5v5",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 3v1m0 16v1M3 12h1m16 0h1M5.6 5.6l.7.7m11.4 11.4.7.7m0-12.8-.7.7M6.3 17.7l-.7.7",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5Z",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly icon?: IconName;
  readonly label: string;
  readonly class?: string;
  /** It keeps the keyboard's focus, which a truly disabled button would drop. */
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

function pressable({ disabled, onClick }: ButtonProps): ButtonHTMLAttributes {
  return { type: "button", "aria-disabled": disabled, onClick: disabled ? undefined : onClick };
}

export function Button(props: ButtonProps): JSX.Element {
  return (
    <button class={`button ${props.class ?? ""}`} {...pressable(props)}>
      {props.icon && <Icon name={props.icon} />}
      <span>{props.label}</span>
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: IconName }): JSX.Element {
  return (
    <button class="icon-button" aria-label={props.label} title={props.label} {...pressable(props)}>
      <Icon name={props.icon} />
    </button>
  );
}
