// Setting up a position. The server says whether it can be played.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { usePosition, useSetup } from "../api/hooks";
import type { NewGame, Player, Rules, View } from "../api/types";
import { MarbleIcon, colourOf } from "../board/Marble";
import { Preview } from "../board/Preview";
import type { Hole } from "../board/geometry";
import { SEAT_LETTERS, fenOf, marblesOf } from "../board/marbles";
import { PlayerCount } from "../forms/RulesFields";
import { botAt } from "../forms/players";
import { startAnalysis, startGame } from "../game/start";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Field, Segments } from "../ui/fields";
import { announce, complain } from "../ui/notices";

// The work outlives a look at another screen. Without a FEN the board holds the start.
const draft = signal<{ players: number; rules: Rules; fen?: string }>({ players: 2, rules: {} });

export function openEditor(fen: string, rules: Rules): void {
  // The marbles on the board decide these two.
  const kept = Object.entries(rules).filter(([name]) => name !== "Players" && name !== "Marbles");
  draft.value = { players: Number(rules.Players), rules: Object.fromEntries(kept), fen };
  navigate("/setup");
}

/** Without a view the position cannot be played. */
function Starts({ game, view }: { game: NewGame; view: View | undefined }): JSX.Element {
  const bot = botAt(useSetup(), 1);
  const seats = view?.seats.map((_, seat): Player =>
    seat === view.turn ? { kind: "person" } : bot,
  );
  const analyse = () => void startAnalysis(game).catch(complain);
  const play = () => void startGame({ ...game, seats }).catch(complain);
  return (
    <div class="row">
      <Button icon="chart" label="Analyse" disabled={!view} onClick={analyse} />
      <Button icon="play" label="Play" class="primary" disabled={!view} onClick={play} />
    </div>
  );
}

export function EditorScreen(): JSX.Element {
  const { players, rules } = draft.value;
  const start = usePosition({ players, rules });
  const fen = draft.value.fen ?? start.view?.fen;
  const { view, error, fresh } = usePosition(fen === undefined ? { players } : { fen, rules });
  const [chosenBrush, setBrush] = useState(0);
  const brush = chosenBrush % players;

  // A pasted FEN brings its own number of players.
  const seated = fresh && draft.value.fen !== undefined ? view?.seats.length : undefined;
  useEffect(() => {
    if (seated !== undefined) draft.value = { ...draft.value, players: seated };
  }, [seated]);

  const marbles = useMemo(() => marblesOf(fen ?? ""), [fen]);
  const [, letter = "A", round = "1"] = fen?.trim().split(/\s+/) ?? [];
  const turn = Math.max(0, SEAT_LETTERS.indexOf(letter.toUpperCase()));
  const setFen = (to: string | undefined) => (draft.value = { ...draft.value, fen: to });
  const write = (to = marbles, mover = turn) => setFen(fenOf(to, mover, Number(round) || 1));
  const paint = (hole: Hole) => {
    const next = new Map(marbles);
    const seat = next.get(hole);
    // Lifting a marble takes up its colour, so that two taps move it.
    if (seat === undefined) next.set(hole, brush);
    else if (next.delete(hole)) setBrush(seat);
    announce(seat === undefined ? `${colourOf(brush)} on ${hole}.` : `${hole} is empty.`);
    write(next);
  };

  const seats = Array.from({ length: players }, (_, seat) => seat);
  const countOf = (seat: number) => [...marbles.values()].filter((each) => each === seat).length;
  return (
    <div class="table">
      <Preview
        label="Position being set up"
        view={fresh ? view : start.view}
        marbles={marbles}
        onTap={paint}
      />
      <div class="panel">
        <div class="intro">
          <h1>Set up a position</h1>
          <p>Tap a marble to lift it off, and an empty hole to put one down.</p>
        </div>
        <div class="card stack editor">
          <Segments
            label="Put down"
            values={seats}
            value={brush}
            onChange={setBrush}
            show={(seat) => (
              <>
                <MarbleIcon seat={seat} />
                {countOf(seat)}
              </>
            )}
          />
          <Segments
            label="To move"
            values={seats}
            value={turn}
            onChange={(seat) => write(marbles, seat)}
            show={(seat) => <MarbleIcon seat={seat} />}
          />
          <PlayerCount value={players} onChange={(to) => (draft.value = { players: to, rules })} />
          <Field label="Position (FEN)">
            {(ids) => (
              <textarea
                {...ids}
                rows={3}
                spellcheck={false}
                value={fen}
                onInput={(e) => setFen(e.currentTarget.value)}
              />
            )}
          </Field>
          <p class="error" role="status">
            {error}
          </p>
          <div class="row">
            <Button label="Clear" onClick={() => write(new Map())} />
            <Button label="Reset" onClick={() => setFen(undefined)} />
          </div>
          <Starts game={{ fen, rules }} view={fresh ? view : undefined} />
        </div>
      </div>
    </div>
  );
}
