// The games that the server keeps for this browser, and the way in for a PGN or a FEN.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSetup } from "../api/hooks";
import { http } from "../api/http";
import type { Summary } from "../api/types";
import { Thumbnail } from "../board/Wood";
import { marblesOf } from "../board/marbles";
import { enter } from "../game/start";
import { pathOf } from "../router";
import { Icon, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Field, Form, NumberField } from "../ui/fields";
import { complain, notify } from "../ui/notices";
import { counted, inColours, messageOf, namesIn } from "../words";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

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
            {DATES.format(game.updated)} {game.room && <span class="tag">online</span>}
          </small>
        </div>
      </a>
      <IconButton icon="bin" label={`Delete ${title}`} onClick={onDelete} />
    </li>
  );
}

export function GamesScreen(): JSX.Element {
  const [games, setGames] = useState<Summary[]>();
  const [doomed, setDoomed] = useState<Summary>();
  const refresh = () => http.games().then((answer) => setGames(answer.games));
  useEffect(() => void refresh().catch(complain), []);
  return (
    <div class="page">
      <div class="intro">
        <h1>Study</h1>
        <p>
          Every game is kept. Open one to carry on, to analyse it, or to see the coach’s review.
        </p>
      </div>
      <div class="library">
        <section aria-label="Your games">
          {games?.length === 0 && (
            <p class="card empty">
              No games yet. <a href="/">Play one.</a>
            </p>
          )}
          <ul class="games stack">
            {games?.map((game) => (
              <GameRow key={game.id} game={game} onDelete={() => setDoomed(game)} />
            ))}
          </ul>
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
          onConfirm={() => void http.deleteGame(doomed.id).then(refresh).catch(complain)}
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
