import type { JSX } from "preact";
import type { Summary } from "../routes/types";
import { Thumbnail } from "../board/Wood";
import { marblesOf } from "../board/marbles";
import { Expiry } from "../game/Expiry";
import { nameAt, phraseOf, phraseOfLetters, type Phrase } from "../phrases";
import { hrefOf, pathOf } from "../router";
import { IconButton } from "../ui/Button";
import { Words } from "../ui/Words";
import { counted, dateText, namesIn } from "../words";

function standingOf({ phase, plies, names, result, result_parts }: Summary): Phrase {
  if (result_parts) return phraseOf(result_parts, names.map(nameAt));
  if (result !== undefined) return phraseOfLetters(result);
  return [phase === "lobby" ? "Not started" : `Unfinished, after ${counted(plies, "move")}`];
}

/** A game in a list. */
export function GameRow({ game, onDelete }: { game: Summary; onDelete?: () => void }): JSX.Element {
  const title = namesIn(game) || "An empty room";
  return (
    <li class="card">
      <a href={hrefOf(pathOf(game))}>
        <Thumbnail marbles={marblesOf(game.fen)} />
        <div>
          <b class="name">{title}</b>
          <span>
            <Words phrase={standingOf(game)} />
          </span>
          <small>
            {dateText(game.updated)} {game.room && <span class="tag">online</span>}
          </small>
          <Expiry phase={game.phase} expires={game.expires} />
        </div>
      </a>
      {onDelete && <IconButton icon="bin" label={`Delete ${title}`} onClick={onDelete} />}
    </li>
  );
}
