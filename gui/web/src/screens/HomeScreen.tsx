// The first screen: a board, and a game that one click or one move starts.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { unfinishedGames } from "../routes/games";
import { usePosition, useSetup } from "../routes/hooks";
import { http } from "../routes/http";
import type { NewGame, Summary } from "../routes/types";
import { Preview } from "../board/Preview";
import type { Route } from "../board/geometry";
import type { Play } from "../board/useHand";
import { GameFields, PlayerCount, clockOf } from "../forms/RulesFields";
import { fitted } from "../forms/TeamFields";
import { PlayButton, SeatChoices, chosenSeats, terms } from "../forms/newGame";
import { startGame } from "../game/start";
import { hrefOf } from "../router";
import { remembered } from "../storage";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Shortcut } from "../ui/Shortcut";
import { VisitorNote } from "../ui/VisitorNote";
import { Form } from "../ui/fields";
import { complain } from "../ui/notices";
import { legalRoutes } from "../words";
import { GameRow } from "./GameRow";

const count = remembered("players", 2);

function Unfinished(): JSX.Element | null {
  const [games, setGames] = useState<Summary[]>([]);
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => void unfinishedGames().then(setGames, complain), []);
  if (games.length === 0) return null;
  return (
    <>
      <Button label={`Carry on (${games.length})`} class="large" onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Dialog title="Unfinished games" onClose={() => setIsOpen(false)}>
          <ul class="games stack">
            {games.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
          <a href={hrefOf("/games")}>All your games are under Study.</a>
        </Dialog>
      )}
    </>
  );
}

export function HomeScreen(): JSX.Element {
  const query = { players: count.value, rules: fitted(terms.value.rules, count.value) };
  const seats = chosenSeats(useSetup(), count.value, query.rules);
  const { view, error, fresh } = usePosition(query);
  const [starting, setStarting] = useState(false);
  const game: NewGame = { ...query, seats, clock: clockOf(terms.value) };

  const startWith = (route: Route, dragged: boolean) => {
    if (starting) return;
    setStarting(true);
    startGame(game, (session) => session.play(route, !dragged))
      .catch(complain)
      .finally(() => setStarting(false));
  };
  const play: Play | undefined =
    view && fresh && seats[0]?.kind === "person"
      ? {
          seat: 0,
          routes: legalRoutes(view),
          onMove: startWith,
          onRefused: (from, to) =>
            void http.position({ ...query, moves: [from + to] }).catch(complain),
        }
      : undefined;
  return (
    <div class="board-and-panel home">
      <Preview view={view} play={play} />
      <div class="panel">
        <div class="intro">
          <h1>Chinese Checkers</h1>
          <p>Hop your marbles across the star before anyone else does.</p>
        </div>
        <Form class="card stack new-game" onSubmit={() => startGame(game)}>
          <div class="row">
            <PlayButton seats={seats} />
            <Unfinished />
          </div>
          <PlayerCount value={count.value} onChange={(to) => (count.value = to)} />
          <p class="error" role="alert">
            {error}
          </p>
          <GameFields
            players={count.value}
            terms={terms.value}
            onChange={(to) => (terms.value = to)}
          >
            <SeatChoices count={count.value} rules={query.rules} />
          </GameFields>
        </Form>
        <VisitorNote />
        <Shortcut
          to="/learn"
          title="New to the game?"
          detail="The rules and the tricks, in pictures"
        />
        <Shortcut to="/progress" title="Your progress" detail="Your rating, and what to work on" />
      </div>
    </div>
  );
}
