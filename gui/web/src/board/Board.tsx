// The board. It knows no rules: it draws what it is given, and offers the routes that it is handed.
import type { JSX, SVGAttributes } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Marble, colourOf } from "./Marble";
import { ArrowMark, RingMark, Trail, translate, type Arrow, type Ring } from "./Overlay";
import { Wood } from "./Wood";
import { HOLES, isStep, placeOf, type Hole, type Route } from "./geometry";
import type { Marbles } from "./marbles";
import { cheer, swing, travel, travelTime } from "./motion";
import { useHand, type Hand, type Play } from "./useHand";

export interface LastMove {
  readonly route: Route;
  readonly seat: number;
  /** The seat that finishes by it. */
  readonly finishes?: number | undefined;
}

export interface BoardProps {
  readonly label: string;
  readonly marbles: Marbles;
  readonly targets: readonly (readonly Hole[])[];
  readonly facing?: number;
  readonly last?: LastMove | undefined;
  /** Whether the marble travels along `last` when that changes. */
  readonly animate?: boolean;
  /** Whether a seat that finishes by `last` is cheered. */
  readonly cheers?: boolean;
  readonly arrows?: readonly Arrow[];
  readonly rings?: readonly Ring[];
  /** Writes each hole's name on it. */
  readonly names?: boolean;
  /** Shows a part of the board, as an SVG viewBox. */
  readonly crop?: string;
  readonly play?: Play | undefined;
  /** A board without this or `play` is only a picture. */
  readonly onTap?: ((hole: Hole) => void) | undefined;
}

const WHOLE = "-7 -7.9 14 16";
const KEYS =
  "Arrow keys move between holes. N and P go to the next and previous marble that can move, or " +
  "place that it can reach. Enter picks up and puts down. Escape lets go.";

const kindOf = (route: Route) => (isStep(route) ? "step" : "jump");

/** What a screen reader says of the hole under the cursor. */
function describe(hole: Hole, { marbles, targets }: BoardProps, hand: Hand): string {
  const seat = marbles.get(hole);
  const route = hand.destinations.get(hole);
  const targetOf = targets.findIndex((holes) => holes.includes(hole));
  return [
    hole,
    seat === undefined ? "empty" : `${colourOf(seat)} marble`,
    hole === hand.held && "picked up",
    route && `reached by a ${kindOf(route)}`,
    targetOf >= 0 && `in ${colourOf(targetOf)}'s target`,
  ]
    .filter(Boolean)
    .join(", ");
}

function Destinations({ hand, facing }: { hand: Hand; facing: number }): JSX.Element {
  return (
    <g>
      {[...hand.destinations].map(([hole, route]) => (
        <g
          key={hole}
          class={`destination ${kindOf(route)} ${hole === hand.over ? "over" : ""}`}
          data-to={hole}
          transform={translate(placeOf(hole, facing))}
        >
          <circle class="glow" r={0.46} />
          <circle class="spot" r={isStep(route) ? 0.15 : 0.3} />
        </g>
      ))}
    </g>
  );
}

function Names({ marbles, facing }: { marbles: Marbles; facing: number }): JSX.Element {
  return (
    <g class="names" transform="scale(.01)">
      {HOLES.map((hole) => {
        const { x, y } = placeOf(hole, facing);
        return (
          <text key={hole} x={100 * x} y={100 * y + (marbles.has(hole) ? 44 : 10)}>
            {hole}
          </text>
        );
      })}
    </g>
  );
}

export function Board(props: BoardProps): JSX.Element {
  const { marbles, targets, facing = 0, last, play, onTap, crop = WHOLE } = props;
  const hand = useHand({ marbles, facing, play, onTap });
  const frame = useRef<HTMLDivElement>(null);
  const id = useId();

  const layout = `${facing} ${targets.join(" ")}`;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `layout` stands for both by value.
  const wood = useMemo(() => <Wood targets={targets} facing={facing} />, [layout]);

  const lastKey = last?.route.join();
  useLayoutEffect(() => {
    const marble = frame.current?.querySelector(`[data-hole="${last?.route.at(-1) ?? ""}"] > g`);
    const trip = marble && last && props.animate ? travel(marble, last.route, facing) : undefined;
    return () => trip?.cancel();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a new move sets a marble off.
  }, [lastKey]);

  const finisher = last?.finishes;
  useLayoutEffect(() => {
    if (finisher === undefined || !last || !props.cheers) return;
    const home = frame.current?.querySelectorAll(`.piece > .seat-${finisher}`) ?? [];
    // The next move must not cut it short, so it is never cancelled.
    cheer([...home], travelTime(last.route));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a new finish is cheered.
  }, [finisher]);

  const faced = useRef(facing);
  useLayoutEffect(() => {
    if (frame.current) swing(frame.current, facing - faced.current);
    faced.current = facing;
  }, [facing]);

  // SVG paints in document order, and a marble in the air must cover the rest.
  const height = (hole: Hole) => Number(hole === last?.route.at(-1));
  const holes = HOLES.filter((hole) => marbles.has(hole)).sort((a, b) => height(a) - height(b));
  const preview = hand.over === undefined ? undefined : hand.destinations.get(hand.over);
  const access: SVGAttributes<SVGSVGElement> =
    (play ?? onTap)
      ? {
          role: "application",
          tabindex: 0,
          "aria-describedby": `${id}-keys`,
          "aria-activedescendant": `${id}-${hand.cursor}`,
          ...hand.handlers,
        }
      : { role: "img" };

  return (
    <div class="board" data-facing={facing} ref={frame}>
      <svg class="wood" viewBox={crop} aria-hidden="true">
        {wood}
      </svg>
      <svg class="pieces" viewBox={crop} aria-label={props.label} {...access}>
        <desc id={`${id}-keys`}>{(play ?? onTap) && KEYS}</desc>
        <g aria-hidden="true">
          {last && <Trail route={last.route} seat={last.seat} facing={facing} />}
          <Destinations hand={hand} facing={facing} />
          {holes.map((hole) => (
            <g
              key={hole}
              class={`piece ${marbles.get(hole) === play?.seat ? "mine" : ""} ${hole === hand.held ? (hand.dragAt ? "left" : "held") : ""}`}
              data-hole={hole}
              transform={translate(placeOf(hole, facing))}
            >
              {hole === hand.held && <circle class="halo" r={0.56} />}
              <Marble seat={marbles.get(hole) ?? 0} />
            </g>
          ))}
          {props.names && <Names marbles={marbles} facing={facing} />}
          {props.rings?.map((ring, index) => (
            <RingMark key={index} ring={ring} facing={facing} />
          ))}
          {props.arrows
            ?.map((arrow, index) => <ArrowMark key={index} arrow={arrow} facing={facing} />)
            .reverse()}
          {preview && play && (
            <ArrowMark arrow={{ route: preview, tone: "seat", seat: play.seat }} facing={facing} />
          )}
          {hand.dragAt && play && (
            <g class="dragged" transform={`${translate(hand.dragAt)} scale(1.3)`}>
              <Marble seat={play.seat} />
            </g>
          )}
        </g>
        {(play ?? onTap) && (
          <circle
            key={hand.cursor}
            id={`${id}-${hand.cursor}`}
            class="cursor"
            role="button"
            aria-label={describe(hand.cursor, props, hand)}
            r={0.55}
            transform={translate(placeOf(hand.cursor, facing))}
          />
        )}
      </svg>
    </div>
  );
}
