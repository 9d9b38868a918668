// What is drawn on the board besides marbles: routes, arrows and rings.
import type { JSX } from "preact";
import { between, distance, placeOf, type Hole, type Point, type Route } from "./geometry";

export type Tone = "good" | "bad" | "note" | "seat";

export interface Arrow {
  readonly route: Route;
  readonly tone: Tone;
  /** Whose colour the tone "seat" takes. */
  readonly seat?: number;
  /** Drawn thinner, as a second choice. */
  readonly faint?: boolean;
  readonly label?: string;
}

export interface Ring {
  readonly hole: Hole;
  readonly tone: Tone;
}

export function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

/** Jumps bow sideways, so that each hop reads as one and the marble under it stays in sight. */
function bowOf(from: Point, to: Point): Point {
  const middle = between(from, to, 0.5);
  const length = distance(from, to);
  if (length < 1.1) return middle;
  const side = (to.x - from.x > 0 ? 0.62 : -0.62) / length;
  return { x: middle.x + (to.y - from.y) * side, y: middle.y - (to.x - from.x) * side };
}

/** A curve through `places` that stops `gap` short of each end, and its heading at the last. */
function curveThrough(places: readonly Point[], gap: number) {
  let path = "";
  let tip: Point = { x: 0, y: 0 };
  let degrees = 0;
  places.forEach((to, index) => {
    const from = places[index - 1];
    if (!from) return;
    const bow = bowOf(from, to);
    const shortOf = (end: Point) => between(end, bow, Math.min(0.6, gap / distance(end, bow)));
    if (index === 1) path += `M${shortOf(from).x} ${shortOf(from).y}`;
    tip = index === places.length - 1 ? shortOf(to) : to;
    path += `Q${bow.x} ${bow.y} ${tip.x} ${tip.y}`;
    degrees = (Math.atan2(to.y - bow.y, to.x - bow.x) * 180) / Math.PI;
  });
  return { path, tip, degrees };
}

export function ArrowMark({ arrow, facing }: { arrow: Arrow; facing: number }): JSX.Element | null {
  const places = arrow.route.map((hole) => placeOf(hole, facing));
  const end = places.at(-1);
  if (!end || places.length < 2) return null;
  const { path, tip, degrees } = curveThrough(places, 0.3);
  const head = { d: "M.17 0-.14.18V-.18Z", transform: `${translate(tip)} rotate(${degrees})` };
  return (
    <g
      class={`arrow tone-${arrow.tone} seat-${arrow.seat ?? 0} ${arrow.faint ? "faint" : ""}`}
      data-route={arrow.route.join("-")}
    >
      <path class="casing" d={path} />
      <path class="casing head" {...head} />
      <path class="shaft" d={path} />
      <path class="shaft head" {...head} />
      {arrow.label && (
        <g transform={translate({ x: end.x + 0.22, y: end.y + 0.24 })}>
          <circle class="badge" r={0.2} />
          <text dy={10} transform="scale(.01)">
            {arrow.label}
          </text>
        </g>
      )}
    </g>
  );
}

interface TrailProps {
  readonly route: Route;
  readonly seat: number;
  readonly facing: number;
}

/** The way that the last move went. */
export function Trail({ route, seat, facing }: TrailProps): JSX.Element {
  const places = route.map((hole) => placeOf(hole, facing));
  return (
    <g class={`trail seat-${seat}`} data-route={route.join("-")}>
      <path d={curveThrough(places, 0.2).path} />
      {places.map(({ x, y }, index) => {
        const radius = index === places.length - 1 ? 0.53 : index === 0 ? 0.33 : 0.1;
        return <circle key={index} cx={x} cy={y} r={radius} />;
      })}
    </g>
  );
}

export function RingMark({ ring, facing }: { ring: Ring; facing: number }): JSX.Element {
  return (
    <g class={`ring tone-${ring.tone}`} transform={translate(placeOf(ring.hole, facing))}>
      <circle class="casing" r={0.49} />
      <circle class="shaft" r={0.49} />
    </g>
  );
}
