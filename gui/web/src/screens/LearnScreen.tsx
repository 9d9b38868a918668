import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePosition } from "../routes/hooks";
import { Board } from "../board/Board";
import type { Arrow } from "../board/Overlay";
import type { Hole } from "../board/geometry";
import { carried } from "../board/marbles";
import { hrefOf } from "../router";
import { Button } from "../ui/Button";
import { routeOf } from "../words";
import { RULES, TACTICS, type Diagram } from "./lessons";

interface FigureProps {
  readonly diagram: Diagram;
  readonly targets: readonly (readonly Hole[])[];
}

function Figure({ diagram, targets }: FigureProps): JSX.Element {
  const { title, text, armies, threat, ringed, crop } = diagram;
  const [played, setPlayed] = useState(false);
  const marbles = new Map(
    armies.flatMap((holes, seat) => holes.split(" ").map((hole) => [hole, seat])),
  );
  const routes = diagram.routes?.map(routeOf) ?? [];
  const [first] = routes;
  const arrows: Arrow[] = routes.map((route) => ({ route, tone: "good" }));
  if (threat) arrows.push({ route: routeOf(threat), tone: "seat", seat: 1, faint: true });
  const picture =
    played && first
      ? { marbles: carried(marbles, first), last: { route: first, seat: 0 } }
      : { marbles, arrows };
  return (
    <article class="card figure">
      <div class={`picture ${crop ? "cropped" : ""}`}>
        <Board
          label={`Diagram: ${title}`}
          targets={targets}
          crop={crop}
          rings={ringed ? [{ hole: ringed, tone: "bad" }] : []}
          animate
          {...picture}
        />
      </div>
      <div class="stack">
        <h3>{title}</h3>
        <p>{text}</p>
        {first && (
          <Button
            icon={played ? "undo" : "play"}
            label={played ? "Put it back" : "Show me"}
            class="small"
            onClick={() => setPlayed(!played)}
          />
        )}
      </div>
    </article>
  );
}

export function LearnScreen(): JSX.Element {
  const targets = usePosition({ players: 2 }).view?.seats.map((army) => army.target) ?? [];
  const figures = (diagrams: readonly Diagram[]) => (
    <div class="figures">
      {diagrams.map((diagram) => (
        <Figure key={diagram.title} diagram={diagram} targets={targets} />
      ))}
    </div>
  );
  return (
    <div class="page learn">
      <div class="intro">
        <h1>How to play</h1>
        <p>Four rules to start, and four habits to win with. You are Red, heading up.</p>
      </div>
      <h2>Rules</h2>
      {figures(RULES)}
      <h2>Tactics</h2>
      {figures(TACTICS)}
      <h2>On this board</h2>
      <div class="card controls">
        <p>
          <b>By hand.</b> Tap a marble and then a hole, or drag it. A dot marks a step, and a ring a
          jump. When you are stuck, <b>Teach me</b> draws a good move and says why.
        </p>
        <p>
          <b>By keyboard.</b> <kbd>Tab</kbd> to the board. The arrow keys move the cursor, and{" "}
          <kbd>N</kbd> and <kbd>P</kbd> go to the next and previous marble or destination.{" "}
          <kbd>Enter</kbd> picks up and puts down, and <kbd>Esc</kbd> lets go.
        </p>
      </div>
      <a class="button primary large" href={hrefOf("/")}>
        Play a game
      </a>
    </div>
  );
}
