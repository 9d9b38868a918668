// The line above everything: whose turn it is, and the latest thing worth saying.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import { MarbleIcon } from "../board/Marble";
import { plain } from "../phrases";
import { hrefOf } from "../router";
import { sideOf } from "../sides";
import { Icon } from "../ui/Button";
import { Words } from "../ui/Words";
import { Notices, hasNotices } from "../ui/notices";
import { isRoomy } from "../viewport";
import { SeatClock } from "./Seats";
import type { GameProps } from "./session";
import { detail, headline, winnerOf, wouldDropMoves } from "./statusLines";

export function Status(game: GameProps): JSX.Element {
  const { session, state } = game;
  const heading = headline(game);
  const title = plain(session.say(...heading));
  useEffect(() => {
    document.title = `${title} · Starhop`;
  }, [title]);

  const isOver = !!state.result && session.timeline.atEnd.value;
  const seat = isOver ? winnerOf(state) : session.turn.value;
  const isNamed = heading.some((part) => typeof part === "number");
  const lost = session.socket.status.value === "lost";
  const trouble = lost ? ["The connection is lost. Reconnecting…"] : session.refusal.value;
  const more = session.say(...detail(game, useSetup().limits.absence));
  // Moves are announced as they land, so only a person's turn and the end are news.
  const isNews = isOver || session.canMove.value;
  const warns = wouldDropMoves(game);
  const isWatching = state.room && session.you.value.seats.length === 0;
  return (
    <div class={`status card seat-${seat ?? "none"} ${isNews ? "lit" : ""}`}>
      {!isRoomy.value && (
        <a class="brand" href={hrefOf("/")} aria-label="Home" title="Home">
          <Icon name="home" />
        </a>
      )}
      <div>
        <div class="headline">
          <h1>
            {seat !== undefined &&
              !isNamed &&
              !session.timeline.browsing.value &&
              (isOver ? sideOf(state, seat) : [seat]).map((each) => (
                <MarbleIcon key={each} seat={each} silent />
              ))}
            <Words phrase={session.say(...heading)} />
          </h1>
          {isWatching && <span class="tag">watching</span>}
          {state.phase === "playing" && <SeatClock {...game} seat={state.turn} />}
        </div>
        <p
          class={`detail ${isOver ? "" : "brief"} ${warns ? "vital" : ""}`}
          hidden={!isOver && !warns && (!!trouble || hasNotices.value)}
        >
          <Words phrase={more} />
        </p>
        <p class="error" role="alert">
          {trouble && <Words phrase={trouble} />}
        </p>
        <Notices />
        <p class="unseen" role="status">
          {isNews && `${title}. ${isOver || state.warning || warns ? plain(more) : ""}`}
        </p>
      </div>
    </div>
  );
}
