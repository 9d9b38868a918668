import type { JSX } from "preact";
import { usePosition, useSetup } from "../routes/hooks";
import { Preview } from "../board/Preview";
import { NameField } from "../forms/NameField";
import { GameFields, PlayerCount, clockOf, type Terms } from "../forms/RulesFields";
import { fitted } from "../forms/TeamFields";
import { startRoom } from "../game/start";
import { playerName } from "../preferences";
import { hrefOf } from "../router";
import { remembered } from "../storage";
import { Blank } from "../ui/Blank";
import { Icon } from "../ui/Button";
import { Form } from "../ui/fields";

const count = remembered("room-players", 2);
const terms = remembered<Terms>("room-terms", { rules: {} });

export function OnlineScreen(): JSX.Element {
  if (useSetup().share) return <NewRoom />;
  return (
    <Blank title="Online play needs a server">
      <p>
        A room needs somebody to run Starhop’s server, starhop-gui, and send you its link. Here, up
        to six people can take turns on this device.
      </p>
      <a class="button primary" href={hrefOf("/")}>
        Play on this device
      </a>
    </Blank>
  );
}

function NewRoom(): JSX.Element {
  const query = { players: count.value, rules: fitted(terms.value.rules, count.value) };
  const { view, error } = usePosition(query);
  const create = () =>
    startRoom({ ...query, clock: clockOf(terms.value) }, playerName.value.trim());
  return (
    <div class="board-and-panel form-first">
      <div class="panel">
        <div class="intro">
          <h1>Play online</h1>
          <p>Make a room and send its link. Nobody needs an account.</p>
        </div>
        <Form class="card stack" onSubmit={create}>
          <NameField />
          <PlayerCount value={count.value} onChange={(to) => (count.value = to)} />
          <GameFields
            players={count.value}
            terms={terms.value}
            onChange={(to) => (terms.value = to)}
          >
            <button class="button primary large">
              <Icon name="link" />
              Make a room
            </button>
            <p class="error" role="alert">
              {error}
            </p>
          </GameFields>
        </Form>
      </div>
      <Preview view={view} />
    </div>
  );
}
