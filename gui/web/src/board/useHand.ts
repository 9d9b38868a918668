// Picking up and putting down marbles, by tap, drag and keyboard.
import { useRef, useState } from "preact/hooks";
import { HOLES, distance, nearest, placeOf, type Hole, type Point, type Route } from "./geometry";
import type { Marbles } from "./marbles";

/** What the player may do, all of it handed over by the server. */
export interface Play {
  /** Whose marbles can be picked up. */
  readonly seat: number;
  readonly routes: readonly Route[];
  onMove(route: Route, dragged: boolean): void;
  onRefused(from: Hole, to: Hole): void;
  onPickUp?(hole: Hole, destinations: readonly Hole[]): void;
}

export interface HandOptions {
  readonly marbles: Marbles;
  readonly facing: number;
  readonly play?: Play | undefined;
  /** Hears of a tap that picks up and puts down nothing. */
  readonly onTap?: ((hole: Hole) => void) | undefined;
}

export interface Hand {
  readonly held: Hole | undefined;
  /** The held marble's routes, by where they end. */
  readonly destinations: ReadonlyMap<Hole, Route>;
  /** The hole under the pointer or the keyboard's cursor. */
  readonly over: Hole | undefined;
  readonly cursor: Hole;
  readonly dragAt: Point | undefined;
  readonly handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerUp(event: PointerEvent): void;
    onPointerCancel(): void;
    onPointerLeave(): void;
    onTouchStart(event: TouchEvent): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

// A finger is wider than a hole, so a touch counts for the nearest one, and a touch between two
// holes for the one that the marble can reach.
const HOLE_REACH = 0.75;
const DESTINATION_REACH = 0.68;
const DRAG_START = 0.35;

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function pointerAt(event: PointerEvent): Point {
  const toBoard = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
}

/** The next hole that way. Rows are staggered, so going up or down zigzags about `column`. */
function holeTowards(from: Hole, way: Point, column: number, facing: number): Hole {
  const { x, y } = placeOf(from, facing);
  if (way.y === 0) return nearest(HOLES, { x: x + way.x, y }, facing, 0.1) ?? from;
  const row = HOLES.filter((hole) => Math.abs(placeOf(hole, facing).y - y - way.y) < 0.2);
  return nearest(row, { x: column + 0.01, y }, facing, Infinity) ?? from;
}

/** The hole after `from` among `holes`, read from the top of the screen. */
function holeAfter(from: Hole, holes: Iterable<Hole>, stride: number, facing: number): Hole {
  const order = (hole: Hole) => placeOf(hole, facing).y * 100 + placeOf(hole, facing).x;
  const sorted = [...new Set(holes)].sort((a, b) => (order(a) - order(b)) * stride);
  return sorted[(sorted.indexOf(from) + 1) % sorted.length] ?? from;
}

export function useHand({ marbles, facing, play, onTap }: HandOptions): Hand {
  // A marble is held only for as long as the position that it was picked up in.
  const [grip, setGrip] = useState<{ hole: Hole; marbles: Marbles }>();
  const [over, setOver] = useState<Hole>();
  const [cursor, setCursor] = useState<Hole>("i5");
  const [dragAt, setDragAt] = useState<Point>();
  const press = useRef<{ at: Point; wasHeld: boolean; moved: boolean }>();
  const column = useRef(0);

  const held = play && grip?.marbles === marbles ? grip.hole : undefined;
  const routesFrom = (from?: Hole) =>
    new Map(play?.routes.filter((r) => r[0] === from).map((r) => [r.at(-1) ?? "", r]));
  const destinations = routesFrom(held);
  const isMine = (hole?: Hole) => !!play && !!hole && marbles.get(hole) === play.seat;

  const holeAt = (at: Point) =>
    nearest(HOLES, at, facing, 0.4) ??
    nearest(destinations.keys(), at, facing, DESTINATION_REACH) ??
    nearest(HOLES, at, facing, HOLE_REACH);

  const pickUp = (hole: Hole) => {
    setGrip({ hole, marbles });
    play?.onPickUp?.(hole, [...routesFrom(hole).keys()]);
  };
  const putDown = (hole: Hole | undefined, dragged: boolean) => {
    const route = hole === undefined ? undefined : destinations.get(hole);
    if (route || hole === undefined || hole === held) setGrip(undefined);
    if (route) play?.onMove(route, dragged);
    else if (held && hole && hole !== held) play?.onRefused(held, hole);
    else if (hole && !held) onTap?.(hole);
  };
  const endPress = () => {
    press.current = undefined;
    setDragAt(undefined);
  };
  const moveCursor = (hole: Hole, keepColumn = false) => {
    if (!keepColumn) column.current = placeOf(hole, facing).x;
    setCursor(hole);
    setOver(hole);
  };

  const handlers: Hand["handlers"] = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      const hole = holeAt(pointerAt(event));
      if (hole && isMine(hole)) {
        press.current = { at: pointerAt(event), wasHeld: hole === held, moved: false };
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        pickUp(hole);
      }
    },
    onPointerMove(event) {
      if (!event.isPrimary) return;
      const at = pointerAt(event);
      setOver(holeAt(at));
      if (press.current && distance(at, press.current.at) > DRAG_START) press.current.moved = true;
      if (press.current?.moved) setDragAt(at);
    },
    onPointerUp(event) {
      if (!event.isPrimary || event.button !== 0) return;
      const hole = holeAt(pointerAt(event));
      const pressed = press.current;
      endPress();
      if (hole) moveCursor(hole);
      if (!pressed) putDown(hole, false);
      else if (pressed.moved ? hole !== held : pressed.wasHeld) putDown(hole, pressed.moved);
    },
    onPointerCancel: endPress,
    onPointerLeave: () => setOver(undefined),
    // A finger on one's own marble drags it; anywhere else it scrolls the page.
    onTouchStart: (event) => press.current && event.preventDefault(),
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const way = ARROWS[event.key];
      const key = event.key.toLowerCase();
      if (way) {
        moveCursor(holeTowards(cursor, way, column.current, facing), way.y !== 0);
      } else if (key === "n" || key === "p") {
        const stops = held ? destinations.keys() : (play?.routes.flatMap((r) => r[0] ?? []) ?? []);
        moveCursor(holeAfter(cursor, stops, key === "n" ? 1 : -1, facing));
      } else if (key === "enter" || key === " ") {
        if (isMine(cursor) && cursor !== held) pickUp(cursor);
        else putDown(cursor, false);
      } else if (key === "escape" && held) {
        moveCursor(held);
        setGrip(undefined);
      } else {
        return;
      }
      event.preventDefault();
    },
  };
  return { held, destinations, over, cursor, dragAt: held ? dragAt : undefined, handlers };
}
