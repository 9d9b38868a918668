// The first screen: a board, and a game that one click or one move starts.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePosition, useSetup } from "../api/hooks";
import { http } from "../api/http";
import type { NewGame, Player, Setup, Summary } from "../api/types";
import { Preview } from "../board/Preview";
import type { Route } from "../board/geometry";
import type { Play } from "../board/useHand";
import { PlayerRow } from "../forms/PlayerRow";
import { PlayerCount, RulesFields, clockOf, type Terms } from "../forms/RulesFields";
import { botAt } from "../forms/players";
import { startGame } from "../game/start";
import { pathOf } from "../router";
import { remembered } from "../storage";
import { Icon } from "../ui/Button";
import { VisitorNote } from "../ui/VisitorNote";
import { Form } from "../ui/fields";
import { complain } from "../ui/notices";
import { counted, legalRoutes, namesIn } from "../words";

// The last table is offered again.
const count = remembered("players", 2);
const chosen = remembered<Record<number, Player | undefined>>("seats", {});
const terms = remembered<Terms>("terms", { rules: {} });

function playerAt(setup: Setup, seat: number): Player {
  const player = chosen.value[seat];
  const engine = player?.kind === "engine" ? player.engine : undefined;
  const isUnplugged = engine !== undefined && !setup.engines.some(({ name }) => name === engine);
  if (player && !isUnplugged) return player;
  return seat === 0 ? { kind: "person" } : botAt(setup, 0);
}

function Unfinished(): JSX.Element | null {
  const [game, setGame] = useState<Summary>();
  useEffect(() => {
    http.games(1).then(({ games }) => setGame(games[0]), complain);
  }, []);
  if (!game || game.phase === "over" || (game.plies === 0 && !game.room)) return null;
  return (
    <a class="card shortcut" href={pathOf(game)}>
      <div>
        <b>Carry on with your last game</b>
        <small class="name">
          {counted(game.plies, "move")} · {namesIn(game)}
        </small>
      </div>
      <Icon name="next" />
    </a>
  );
}

export function HomeScreen(): JSX.Element {
  const setup = useSetup();
  const seats = Array.from({ length: count.value }, (_, seat) => playerAt(setup, seat));
  const query = { players: count.value, rules: terms.value.rules };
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
  const onlyEngines = seats.every(({ kind }) => kind === "engine");
  return (
    <div class="table">
      <Preview view={view} play={play} />
      <div class="panel">
        <div class="intro">
          <h1>Chinese Checkers</h1>
          <p>Hop your marbles across the star before anyone else does.</p>
        </div>
        <Form class="card stack new-game" onSubmit={() => startGame(game)}>
          <button class="button primary large">
            <Icon name="play" />
            {onlyEngines ? "Watch" : "Play"}
          </button>
          <PlayerCount value={count.value} onChange={(to) => (count.value = to)} />
          {seats.map((player, seat) => (
            <PlayerRow
              key={seat}
              seat={seat}
              player={player}
              onChange={(to) => (chosen.value = { ...chosen.value, [seat]: to })}
            />
          ))}
          <p class="error" role="alert">
            {error}
          </p>
          <RulesFields terms={terms.value} onChange={(to) => (terms.value = to)} />
        </Form>
        <VisitorNote />
        <Unfinished />
        <a class="card shortcut" href="/learn">
          <div>
            <b>New to the game?</b>
            <small>The rules and the tricks, in pictures</small>
          </div>
          <Icon name="next" />
        </a>
      </div>
    </div>
  );
}
