// Moving marbles. Everything here does nothing for those who ask for reduced motion.
import { between, isStep, placeOf, type Point, type Route } from "./geometry";

const STEP_MS = 200;
const HOP_MS = 220;
const LONGEST_MOVE_MS = 1200;

export function motionIsReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function travelTime(route: Route): number {
  if (route.length < 2 || motionIsReduced()) return 0;
  return isStep(route) ? STEP_MS : Math.min((route.length - 1) * HOP_MS, LONGEST_MOVE_MS);
}

/** Carries a marble that is already drawn at the end of `route` along it, hop by hop. */
export function travel(marble: Element, route: Route, facing: number): Animation | undefined {
  const duration = travelTime(route);
  const places = route.map((hole) => placeOf(hole, facing));
  const end = places.at(-1);
  if (duration === 0 || !end) return undefined;

  const height = isStep(route) ? 0.15 : 1;
  const frame = ({ x, y }: Point, lift: number, easing: string): Keyframe => ({
    transform: `translate(${x - end.x}px, ${y - end.y - 0.3 * lift}px) scale(${1 + 0.32 * lift})`,
    easing,
  });
  const frames = places.flatMap((at, hop) => {
    const next = places[hop + 1];
    const landed = frame(at, 0, "cubic-bezier(.4, 0, .8, .7)");
    return next
      ? [landed, frame(between(at, next, 0.5), height, "cubic-bezier(.2, .3, .6, 1)")]
      : [landed];
  });
  return marble.animate(frames, { duration });
}

/** Makes the marbles of a finished seat leap in turn, once the last has travelled for `delay`. */
export function cheer(marbles: readonly Element[], delay: number): void {
  if (motionIsReduced()) return;
  const leap = { transform: "translateY(-.45px) scale(1.35)", filter: "brightness(1.35)" };
  marbles.forEach((marble, index) =>
    marble.animate([{}, leap, {}], {
      delay: delay + 60 * index,
      duration: 450,
      iterations: 2,
      easing: "ease-in-out",
    }),
  );
}

/** Swings a board that is already drawn in its new place round from the old one. */
export function swing(board: Element, sixths: number): void {
  if (sixths % 6 === 0 || motionIsReduced()) return;
  const degrees = (((sixths % 6) + 8) % 6) * 60 - 120;
  board.animate([{ transform: `rotate(${degrees}deg) scale(.86)` }, { transform: "none" }], {
    duration: 450,
    easing: "ease-in-out",
  });
}
