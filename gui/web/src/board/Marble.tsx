// A marble, and the paints that every board on the page shares.
import type { JSX } from "preact";

export const MARBLE_RADIUS = 0.42;

// Each seat has a symbol as well as a colour. The colours themselves are in tokens.css.
const SEATS = [
  {
    colour: "Red",
    symbol: "M0-.23.066-.08.225-.065.105.042.14.2 0 .118-.14.2-.105.042-.225-.065-.066-.08Z",
  },
  {
    colour: "Blue",
    symbol: "M0-.19A.19.19 0 1 0 0 .19.19.19 0 1 0 0-.19M0-.1A.1.1 0 1 1 0 .1.1.1 0 1 1 0-.1Z",
  },
  { colour: "Yellow", symbol: "M0-.21.19.13H-.19Z" },
  { colour: "Green", symbol: "M0-.22.17 0 0 .22-.17 0Z" },
  { colour: "Purple", symbol: "M-.14-.14H.14V.14H-.14Z" },
  { colour: "White", symbol: "M-.05-.19h.1v.14h.14v.1h-.14v.14h-.1v-.14h-.14v-.1h.14Z" },
];

export function colourOf(seat: number): string {
  return SEATS[seat]?.colour ?? "";
}

export function SeatSymbol({ seat, class: name }: { seat: number; class: string }): JSX.Element {
  return <path class={name} d={SEATS[seat]?.symbol} />;
}

/** Centred on the origin. */
export function Marble({ seat }: { seat: number }): JSX.Element {
  return (
    <g class={`marble seat-${seat}`}>
      <circle cx={0.03} cy={0.08} r={0.5} fill="url(#marble-shadow)" />
      <circle class="glass" r={MARBLE_RADIUS} fill={`url(#glass-${seat})`} />
      <SeatSymbol seat={seat} class="symbol" />
      <ellipse class="glint" cy={-0.3} rx={0.13} ry={0.055} transform="rotate(-35)" />
    </g>
  );
}

/** A marble in a line of text. A screen reader says its colour, unless it is `silent`. */
export function MarbleIcon({ seat, silent }: { seat: number; silent?: boolean }): JSX.Element {
  return (
    <svg
      class="marble-icon"
      viewBox="-0.5 -0.5 1 1"
      role="img"
      aria-label={colourOf(seat)}
      aria-hidden={silent}
    >
      <Marble seat={seat} />
    </svg>
  );
}

/** The marbles of partners, side by side. */
export function MarbleIcons({ seats }: { seats: readonly number[] }): JSX.Element {
  return (
    <span class="marble-icons">
      {seats.map((seat) => (
        <MarbleIcon key={seat} seat={seat} />
      ))}
    </span>
  );
}

export function Paints(): JSX.Element {
  return (
    <svg class="paints" aria-hidden="true">
      {SEATS.map((_, seat) => (
        <radialGradient key={seat} id={`glass-${seat}`} class={`seat-${seat}`} fx={0.34} fy={0.26}>
          <stop class="stop-lit" offset={0} />
          <stop class="stop-body" offset={0.5} />
          <stop class="stop-deep" offset={1} />
        </radialGradient>
      ))}
      <radialGradient id="marble-shadow">
        <stop offset={0.7} stop-opacity={0.42} />
        <stop offset={1} stop-opacity={0} />
      </radialGradient>
      <linearGradient id="wood" x2={0.7} y2={1}>
        <stop class="stop-wood-lit" offset={0} />
        <stop class="stop-wood" offset={1} />
      </linearGradient>
      <linearGradient id="socket" x2={0.2} y2={1}>
        <stop class="stop-socket-deep" offset={0} />
        <stop class="stop-socket" offset={1} />
      </linearGradient>
    </svg>
  );
}
