// The games that the server keeps for this browser, and the way in for a PGN or a FEN.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSetup } from "../api/hooks";
import { http } from "../api/http";
import type { GamesPage, Summary } from "../api/types";
import { Thumbnail } from "../board/Wood";
import { marblesOf } from "../board/marbles";
import { Expiry } from "../game/Expiry";
import { enter } from "../game/start";
import { pathOf } from "../router";
import { Icon, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { VisitorNote } from "../ui/VisitorNote";
import { Field, Form, NumberField } from "../ui/fields";
import { complain, notify } from "../ui/notices";
import { counted, dateText, inColours, messageOf, namesIn } from "../words";

const PAGE_SIZE = 50;

function Loader(): JSX.Element {
  const { limits } = useSetup();
  const [text, setText] = useState("");
  const [number, setNumber] = useState<number>();
  const [error, setError] = useState<string>();
  const load = async (file: Blob) => {
    try {
      if (file.size > limits.body_bytes) {
        const kib = (bytes: number) => `${Math.ceil(bytes / 1024)} KiB`;
        throw new Error(
          `That is ${kib(file.size)}, and the most that can be loaded is ${kib(limits.body_bytes)}`,
        );
      }
      const { id, games } = await http.importGame(file, number ?? 1);
      await enter(id, false);
      if (games > 1) notify(`This is game ${number ?? 1} of the ${games} in that file.`);
    } catch (failure) {
      setError(messageOf(failure));
    }
  };
  const onFile = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Emptied, it reports the same file again once that is mended.
    if (file) void load(file).then(() => (input.value = ""));
  };
  return (
    <Form class="card stack" onSubmit={() => load(new Blob([text]))}>
      <h2>Load a game</h2>
      <Field label="Paste a PGN or a FEN">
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
        <label class="button file">
          <Icon name="open" /> Choose a file
          <input type="file" onChange={onFile} />
        </label>
        <button class="button primary">Load</button>
      </div>
    </Form>
  );
}

function GameRow({ game, onDelete }: { game: Summary; onDelete: () => void }): JSX.Element {
  const title = namesIn(game) || "An empty room";
  const progress =
    game.phase === "lobby" ? "Not started" : `In play, after ${counted(game.plies, "move")}`;
  return (
    <li class="card">
      <a href={pathOf(game)}>
        <Thumbnail marbles={marblesOf(game.fen)} />
        <div>
          <b class="name">{title}</b>
          <span>{game.result ? inColours(game.result) : progress}</span>
          <small>
            {dateText(game.updated)} {game.room && <span class="tag">online</span>}
          </small>
          <Expiry phase={game.phase} expires={game.expires} />
        </div>
      </a>
      <IconButton icon="bin" label={`Delete ${title}`} onClick={onDelete} />
    </li>
  );
}

export function GamesScreen(): JSX.Element {
  const { limits } = useSetup();
  const [list, setList] = useState<GamesPage>();
  const [doomed, setDoomed] = useState<Summary>();
  useEffect(() => void http.games(PAGE_SIZE).then(setList, complain), []);
  const showOlder = async () => {
    const { games, next } = await http.games(PAGE_SIZE, list?.next);
    setList((shown) => ({ games: [...(shown?.games ?? []), ...games], next }));
  };
  const remove = async (id: string) => {
    await http.deleteGame(id);
    setList((shown) => shown && { ...shown, games: shown.games.filter((game) => game.id !== id) });
  };
  return (
    <div class="page">
      <div class="intro">
        <h1>Study</h1>
        <p>
          {limits.keep_days === undefined
            ? "Every game is kept."
            : `This server keeps rooms and visitors’ games for ${counted(limits.keep_days, "day")} after their last change.`}{" "}
          Open one to carry on, to analyse it, or to see the coach’s review.
        </p>
      </div>
      <VisitorNote />
      <div class="library">
        <section aria-label="Your games">
          {list?.games.length === 0 && list.next === undefined && (
            <p class="card empty">
              No games yet. <a href="/">Play one.</a>
            </p>
          )}
          <ul class="games stack">
            {list?.games.map((game) => (
              <GameRow key={game.id} game={game} onDelete={() => setDoomed(game)} />
            ))}
          </ul>
          {list?.next !== undefined && (
            <Form class="stack older" onSubmit={showOlder}>
              <button class="button">Show older games</button>
            </Form>
          )}
        </section>
        <div class="stack">
          <a class="card shortcut" href="/setup">
            <div>
              <b>Set up a position</b>
              <small>Place the marbles, then analyse or play</small>
            </div>
            <Icon name="next" />
          </a>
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
            : "It cannot be brought back."}
        </Confirm>
      )}
    </div>
  );
}
