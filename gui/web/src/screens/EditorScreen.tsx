// Setting up a position. The server says whether it can be played.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { usePosition, useSetup } from "../routes/hooks";
import type { Rules } from "../routes/types";
import { MarbleIcon, colourOf } from "../board/Marble";
import { Preview } from "../board/Preview";
import type { Hole } from "../board/geometry";
import { SEAT_LETTERS, fenOf, marblesOf } from "../board/marbles";
import { PlayerCount, RulesFields, clockOf } from "../forms/RulesFields";
import { TeamFields, fitted } from "../forms/TeamFields";
import { PlayButton, SeatChoices, chosenSeats, terms } from "../forms/newGame";
import { ShareDialog } from "../game/ShareDialog";
import { startAnalysis, startGame } from "../game/start";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, Form, Segments } from "../ui/fields";
import { announce, complain } from "../ui/notices";
import { capitalised } from "../words";
import {
  amend,
  canRedo,
  canUndo,
  draft,
  edit,
  redo,
  setPlayers,
  undo,
  withoutCounts,
} from "./draft";

interface StartProps {
  readonly fen: string | undefined;
  readonly rules: Rules;
  /** Why the position cannot be played, if it cannot. */
  readonly error: string | undefined;
}

function PlayDialog({
  fen,
  rules,
  error,
  onClose,
}: StartProps & { onClose: () => void }): JSX.Element {
  const { players } = draft.value;
  const seats = chosenSeats(useSetup(), players, rules);
  const play = () => startGame({ fen, rules, seats, clock: clockOf(terms.value) }).finally(onClose);
  return (
    <Dialog title="Play this position" onClose={onClose}>
      <Form onSubmit={play}>
        <PlayButton seats={seats} />
        <p class="error" role="alert">
          {error}
        </p>
        <SeatChoices count={players} rules={rules} />
        <RulesFields
          without="Marbles"
          terms={{ ...terms.value, rules }}
          onChange={(to) => {
            if (to.rules !== rules) amend({ rules: to.rules });
            terms.value = { ...to, rules: terms.value.rules };
          }}
        />
      </Form>
    </Dialog>
  );
}

function Tools({
  isReady,
  onClear,
  ...start
}: StartProps & { isReady: boolean; onClear: () => void }): JSX.Element {
  const [isChoosing, setIsChoosing] = useState(false);
  const analyse = () => void startAnalysis({ fen: start.fen, rules: start.rules }).catch(complain);
  return (
    <>
      <div class="toolbar" role="group" aria-label="Actions">
        <Button icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <Button icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
        <Button icon="bin" label="Clear" onClick={onClear} />
        <Button
          icon="first"
          label="Reset"
          onClick={() => edit({ fen: undefined, rules: undefined })}
        />
        <Button icon="chart" label="Analyse" disabled={!isReady} onClick={analyse} />
        <Button
          icon="play"
          label="Play"
          class="primary"
          disabled={!isReady}
          onClick={() => setIsChoosing(true)}
        />
      </div>
      {isChoosing && <PlayDialog {...start} onClose={() => setIsChoosing(false)} />}
    </>
  );
}

function Share({ fen, rules, isReady }: StartProps & { isReady: boolean }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        icon="link"
        label="Share a link"
        disabled={!isReady}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && <ShareDialog fen={fen} rules={rules} onClose={() => setIsOpen(false)} />}
    </>
  );
}

export function EditorScreen(): JSX.Element {
  const { players, rules: chosen = withoutCounts(terms.value.rules) } = draft.value;
  const rules = fitted(chosen, players);
  const start = usePosition({ players, rules });
  const fen = draft.value.fen ?? start.view?.fen;
  const { view, error, fresh } = usePosition(fen === undefined ? { players } : { fen, rules });
  const [chosenBrush, setBrush] = useState(0);
  const brush = chosenBrush % players;

  // A pasted FEN brings its own number of players.
  const seated = fresh && draft.value.fen !== undefined ? view?.seats.length : undefined;
  useEffect(() => {
    // An effect runs after the paint, by when a quick tap may have changed the draft.
    if (seated !== undefined && draft.value.fen === fen) amend({ players: seated });
  }, [seated, fen]);

  const marbles = useMemo(() => marblesOf(fen ?? ""), [fen]);
  const [, letter = "A", round = "1", finished = ""] = fen?.trim().split(/\s+/) ?? [];
  const turn = Math.max(0, SEAT_LETTERS.indexOf(letter.toUpperCase()));
  // Who has finished is worked out afresh once a marble has been moved.
  const write = (to = marbles, mover = turn) =>
    edit({
      fen: `${fenOf(to, mover, Number(round) || 1)} ${to === marbles ? finished : ""}`.trim(),
    });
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
    <div class="board-and-panel editor">
      <Preview
        label="Position being set up"
        view={fresh ? view : start.view}
        marbles={marbles}
        onTap={paint}
      />
      <div class="panel">
        <div class="intro">
          <h1>Set up a position</h1>
        </div>
        <div class="palette">
          <Segments
            label="Colour to put down"
            hideLabel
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
          <p class={error ? "error" : "muted"} role="status">
            {(error && capitalised(error.replace(/^Bad FEN: /, ""))) ??
              "Tap a marble to lift it, and a hole to put one down."}
          </p>
          <Tools {...{ fen, rules, error }} isReady={fresh} onClear={() => write(new Map())} />
        </div>
        <div class="card stack">
          <PlayerCount value={players} onChange={setPlayers} />
          <TeamFields players={players} rules={chosen} onChange={(to) => amend({ rules: to })} />
          <Segments
            label="Whose turn"
            values={seats}
            value={turn}
            onChange={(seat) => write(marbles, seat)}
            show={(seat) => <MarbleIcon seat={seat} />}
          />
          <Field label="Position (FEN)">
            {(ids) => (
              <textarea
                {...ids}
                rows={3}
                spellcheck={false}
                value={fen}
                onInput={(e) => edit({ fen: e.currentTarget.value }, "typing")}
              />
            )}
          </Field>
          <Share {...{ fen, rules, error }} isReady={fresh} />
        </div>
      </div>
    </div>
  );
}
