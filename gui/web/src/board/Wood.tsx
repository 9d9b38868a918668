// The part of the board that no move changes: the slab, its inlay, the targets and the holes.
import type { JSX } from "preact";
import { SeatSymbol } from "./Marble";
import {
  HOLES,
  TIP_RADIUS,
  between,
  distance,
  placeOf,
  polygon,
  turned,
  type Hole,
  type Point,
} from "./geometry";
import type { Marbles } from "./marbles";

const SIXTHS = [0, 1, 2, 3, 4, 5];

function roundedHexagon(radius: number, rounding: number): string {
  const corner = (sixth: number) => turned({ x: 0, y: radius }, sixth);
  const text = ({ x, y }: Point) => `${x.toFixed(3)} ${y.toFixed(3)}`;
  const corners = SIXTHS.map((sixth) => {
    const [into, outOf] = [-1, 1].map((side) =>
      text(between(corner(sixth), corner(sixth + side), rounding)),
    );
    return `${into}Q${text(corner(sixth))} ${outOf}`;
  });
  return `M${corners.join("L")}Z`;
}

const SLAB = roundedHexagon(TIP_RADIUS + 1.08, 0.1);
const RIM = roundedHexagon(TIP_RADIUS + 0.9, 0.088);
const STAR = polygon(SIXTHS.flatMap((sixth) => [placeOf("a1", sixth), placeOf("e9", sixth)]));

// Wavering lines down the slab, each cut short of its slanting edges.
const GRAIN = Array.from({ length: 46 }, (_, line) => {
  const x = -6.5 + line * 0.288 + 0.11 * Math.sin(line * 12.9);
  const half = Math.min(7.4, 7.6 - Math.abs(x) * 0.58);
  const sway = 0.3 * Math.sin(line * 0.4) + 0.1 * Math.sin(line * 5.1);
  return `M${x} ${-half}C${x + sway} ${-half / 3} ${x - sway} ${half / 3} ${x} ${half}`;
}).join("");

const PLACES = HOLES.map((hole) => placeOf(hole));
// A neighbour is at most one row, of up to 13 holes, further on.
const GROOVES = PLACES.flatMap((a, index) =>
  PLACES.slice(index + 1, index + 15)
    .filter((b) => distance(a, b) < 1.1)
    .map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`),
).join("");

/** The corners of a triangle of holes: the tip, then the two ends of its base. */
function cornersOf(holes: readonly Hole[], facing: number): Point[] {
  const places = holes.map((hole) => placeOf(hole, facing));
  const middle = places.reduce((sum, at, index) => between(sum, at, 1 / (index + 1)));
  return places.sort((a, b) => distance(b, middle) - distance(a, middle)).slice(0, 3);
}

interface WoodProps {
  /** The holes that each seat must fill. */
  readonly targets: readonly (readonly Hole[])[];
  readonly facing: number;
}

export function Wood({ targets, facing }: WoodProps): JSX.Element {
  return (
    <>
      <path class="slab-edge" d={SLAB} transform="translate(0 .2)" />
      <path d={SLAB} fill="url(#wood)" />
      <path class="grain" d={GRAIN} />
      <path class="rim" d={RIM} />
      <path class="inlay-edge" d={STAR} />
      <path class="inlay" d={STAR} />
      {targets.map((holes, seat) => (
        <path key={seat} class={`target seat-${seat}`} d={polygon(cornersOf(holes, facing))} />
      ))}
      <path class="grooves" d={GROOVES} />
      {PLACES.map(({ x, y }) => (
        <>
          <circle class="socket-lip" cx={x} cy={y + 0.025} r={0.26} />
          <circle cx={x} cy={y} r={0.25} fill="url(#socket)" />
        </>
      ))}
      {targets.flatMap((holes, seat) =>
        holes.map((hole) => {
          const { x, y } = placeOf(hole, facing);
          return (
            <g key={hole} class={`seat-${seat}`} transform={`translate(${x} ${y})`}>
              <circle class="target-socket" r={0.25} />
              <g transform="scale(.62)">
                <SeatSymbol seat={seat} class="target-symbol" />
              </g>
            </g>
          );
        }),
      )}
    </>
  );
}

/** A position at the size of a stamp. */
export function Thumbnail({ marbles }: { marbles: Marbles }): JSX.Element {
  return (
    <svg class="thumbnail" viewBox="-7 -7.9 14 15.8" aria-hidden="true">
      <path d={SLAB} fill="url(#wood)" />
      <path class="inlay" d={STAR} />
      {[...marbles].map(([hole, seat]) => (
        <circle
          key={hole}
          class={`seat-${seat}`}
          cx={placeOf(hole).x}
          cy={placeOf(hole).y}
          r={0.5}
        />
      ))}
    </svg>
  );
}
