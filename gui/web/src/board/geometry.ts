// Where the holes are drawn. Neighbours are one unit apart, and y grows downwards.

/** A hole's name, from "a1" to "q1". */
export type Hole = string;
/** Every hole that a move lands on, after the one that it leaves. A pass has none. */
export type Route = readonly Hole[];

export interface Point {
  readonly x: number;
  readonly y: number;
}

const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const ROW_HEIGHT = Math.sqrt(3) / 2;
const CENTRE: Point = { x: 0, y: 0 };

/** From row a to row q, each from the left. */
export const ROWS: readonly (readonly Hole[])[] = ROW_LENGTHS.map((length, row) =>
  Array.from({ length }, (_, place) => `${"abcdefghijklmnopq".charAt(row)}${place + 1}`),
);
export const HOLES: readonly Hole[] = ROWS.flat();

const UPRIGHT = new Map<Hole, Point>(
  ROWS.flatMap((holes, row) =>
    holes.map((hole, place) => [
      hole,
      { x: place - (holes.length - 1) / 2, y: (8 - row) * ROW_HEIGHT },
    ]),
  ),
);

/** From the centre to the tip of a point of the star. */
export const TIP_RADIUS = 8 * ROW_HEIGHT;

/** Turns anticlockwise by sixths of a circle. */
export function turned({ x, y }: Point, sixths: number): Point {
  const angle = (-sixths * Math.PI) / 3;
  const round = (value: number) => Math.round(value * 1000) / 1000 + 0;
  return {
    x: round(x * Math.cos(angle) - y * Math.sin(angle)),
    y: round(x * Math.sin(angle) + y * Math.cos(angle)),
  };
}

/** The star's points are numbered clockwise from a1's; `facing` is the one drawn at the bottom. */
export function placeOf(hole: Hole, facing = 0): Point {
  return turned(UPRIGHT.get(hole) ?? CENTRE, facing);
}

export function distance(a: Point, b: Point = CENTRE): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The closest of `holes` to `at`, if any is within `reach`. */
export function nearest(
  holes: Iterable<Hole>,
  at: Point,
  facing: number,
  reach: number,
): Hole | undefined {
  let best: Hole | undefined;
  let least = reach;
  for (const hole of holes) {
    const gap = distance(placeOf(hole, facing), at);
    if (gap < least) [best, least] = [hole, gap];
  }
  return best;
}

/** Whether a route is drawn as a slide, not as hops. */
export function isStep(route: Route): boolean {
  const [from, to] = route;
  return route.length === 2 && !!from && !!to && distance(placeOf(from), placeOf(to)) < 1.1;
}

export function polygon(corners: readonly Point[]): string {
  return `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
}
