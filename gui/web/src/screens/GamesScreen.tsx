// The games that are kept for this browser, and the way in for a PGN or a FEN.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { joinedRooms, merged } from "../routes/games";
import { useSetup } from "../routes/hooks";
import { http } from "../routes/http";
import type { GamesPage, Summary } from "../routes/types";
import { enterRestored } from "../game/start";
import { hrefOf } from "../router";
import { Confirm } from "../ui/Dialog";
import { Shortcut } from "../ui/Shortcut";
import { VisitorNote } from "../ui/VisitorNote";
import { Field, Form, NumberField } from "../ui/fields";
import { FileButton, checkSize } from "../ui/files";
import { complain, notify } from "../ui/notices";
import { isRoomy } from "../viewport";
import { counted, messageOf } from "../words";
import { Backup } from "./Backup";
import { GameRow } from "./GameRow";

const PAGE_SIZE = 50;

function Loader(): JSX.Element {
  const { limits } = useSetup();
  const [text, setText] = useState("");
  const [number, setNumber] = useState<number>();
  const [error, setError] = useState<string>();
  const load = async (file: Blob) => {
    try {
      checkSize(file, limits.body_bytes);
      const made = await http.importGame(file, number ?? 1);
      if (made.games > 1)
        notify([`This is game ${number ?? 1} of the ${made.games} in that file.`]);
      await enterRestored(made);
    } catch (failure) {
      setError(messageOf(failure));
    }
  };
  return (
    <details class="card loader" open={isRoomy.value || undefined}>
      <summary>Load a game</summary>
      <Form onSubmit={() => load(new Blob([text]))}>
        <Field label="Paste a game (PGN) or a position (FEN)">
          {(ids) => (
            <textarea
              {...ids}
              required
              rows={4}
              spellcheck={false}
              value={text}
              onInput={(e) => setText(e.currentTarget.value)}
            />
          )}
        </Field>
        <NumberField
          label="Which game, if it holds several"
          min={1}
          placeholder="1"
          value={number}
          onChange={setNumber}
        />
        <p class="error" role="alert">
          {error}
        </p>
        <div class="row">
          <FileButton label="Choose a file" onFile={load} />
          <button class="button primary">Load</button>
        </div>
      </Form>
    </details>
  );
}

export function GamesScreen(): JSX.Element {
  const { limits } = useSetup();
  const [list, setList] = useState<GamesPage>();
  const [doomed, setDoomed] = useState<Summary>();
  const [joined, setJoined] = useState<Summary[]>([]);
  const refresh = () => {
    Promise.all([http.games(PAGE_SIZE), joinedRooms()]).then(([page, rooms]) => {
      setList(page);
      setJoined(rooms);
    }, complain);
  };
  useEffect(refresh, []);
  const own = list?.games ?? [];
  // Older rooms wait for their page, which may show that this browser made them.
  const oldest = list?.next === undefined ? 0 : (own.at(-1)?.updated ?? 0);
  const games = merged(
    joined.filter(({ updated }) => updated > oldest),
    own,
  );
  const showOlder = async () => {
    const older = await http.games(PAGE_SIZE, list?.next);
    setList((shown) => ({ ...older, games: [...(shown?.games ?? []), ...older.games] }));
  };
  const remove = async (id: string) => {
    await http.deleteGame(id);
    setList((shown) => shown && { ...shown, games: shown.games.filter((game) => game.id !== id) });
    setJoined((rooms) => rooms.filter((room) => room.id !== id));
  };
  return (
    <div class="page">
      <div class="intro">
        <h1>Study</h1>
        <p>
          {limits.keep_days === undefined
            ? "Every game is kept once it has started."
            : `This server keeps rooms and visitors’ games for ${counted(limits.keep_days, "day")} after their last change.`}{" "}
          Open one to carry on, to analyse it, or to see the coach’s review.
        </p>
      </div>
      <VisitorNote />
      <div class="library">
        <section class="stack" aria-label="Your games">
          {list && games.length === 0 && list.next === undefined && (
            <p class="card empty">
              No games yet. <a href={hrefOf("/")}>Play one.</a>
            </p>
          )}
          <ul class="games stack">
            {games.map((game) => (
              <GameRow
                key={game.id}
                game={game}
                onDelete={own.includes(game) ? () => setDoomed(game) : undefined}
              />
            ))}
          </ul>
          {list?.next !== undefined && (
            <Form class="stack" onSubmit={showOlder}>
              <button class="button">Show older games</button>
            </Form>
          )}
          <Backup onLoaded={refresh} />
        </section>
        <div class="stack">
          <Shortcut
            to="/progress"
            title="Your progress"
            detail="Your rating, and what to work on"
          />
          <Shortcut
            to="/setup"
            title="Set up a position"
            detail="Place the marbles, then analyse or play"
          />
          <Loader />
        </div>
      </div>
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => void remove(doomed.id).catch(complain)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.room
            ? "It will be gone for everybody in the room."
            : `It cannot be brought back${doomed.rated ? ", and the rating will be worked out without it" : ""}.`}
        </Confirm>
      )}
    </div>
  );
}
