// A room before its game: people take seats, and the host fills the rest and starts.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSetup } from "../api/hooks";
import type { Player, Seat, State } from "../api/types";
import { MarbleIcon, colourOf } from "../board/Marble";
import { Preview } from "../board/Preview";
import { NameField } from "../forms/NameField";
import { PlayerRow } from "../forms/PlayerRow";
import { RulesSummary } from "../forms/RulesFields";
import { botAt, playerOf } from "../forms/players";
import { Expiry } from "../game/Expiry";
import { AssistSwitch } from "../game/Menu";
import { SeatTags } from "../game/Seats";
import type { Session } from "../game/session";
import { playerName } from "../preferences";
import { Button, IconButton } from "../ui/Button";
import { Form } from "../ui/fields";
import { complain } from "../ui/notices";
import { counted } from "../words";
import { Invitation } from "./Invitation";

interface SeatProps {
  readonly session: Session;
  readonly seat: number;
  readonly player: Seat;
}

const SETTLE_MS = 200;

/** A dragged slider or a typed number reaches the server once it has come to rest. */
function SpareSeat({ session, seat, player }: SeatProps): JSX.Element {
  const [edited, setEdited] = useState<Player>();
  useEffect(() => {
    if (!edited) return;
    const timer = setTimeout(() => {
      session.socket
        .request({ type: "seat", seat, player: edited })
        .catch(complain)
        .finally(() => setEdited((now) => (now === edited ? undefined : now)));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [edited, seat, session]);
  return <PlayerRow inRoom seat={seat} player={edited ?? playerOf(player)} onChange={setEdited} />;
}

function LobbySeat(props: SeatProps): JSX.Element {
  const { session, seat, player } = props;
  const { host, seats } = session.you.value;
  if (host && player.kind !== "person") return <SpareSeat {...props} />;
  const isYou = seats.includes(seat);
  const free = () =>
    session.send(isYou ? { type: "stand" } : { type: "seat", seat, player: { kind: "open" } });
  const move = () => void session.sit(playerName.value.trim(), seat).catch(complain);
  return (
    <div class="player-row">
      <MarbleIcon seat={seat} />
      <div class="who">
        <span class={player.kind === "open" ? "muted" : "name"}>
          {player.kind === "open" ? "Open seat" : player.name}
        </span>
        <SeatTags player={player} isYou={isYou} />
      </div>
      {player.kind === "open" && seats.length > 0 && (
        <Button label={`Play ${colourOf(seat)}`} class="small" onClick={move} />
      )}
      {player.kind === "person" && (isYou || host) && (
        <IconButton
          icon="close"
          label={isYou ? "Give up my seat" : `Free ${player.name}'s seat`}
          onClick={free}
        />
      )}
    </div>
  );
}

export function Lobby({ session, state }: { session: Session; state: State }): JSX.Element {
  const setup = useSetup();
  const { host, seats } = session.you.value;
  const open = state.players.flatMap(({ kind }, seat) => (kind === "open" ? [seat] : []));
  const fill = () => {
    for (const seat of open) session.send({ type: "seat", seat, player: botAt(setup, 1) });
  };
  const waiting =
    open.length > 0
      ? `Waiting for ${counted(open.length, "more player")}.`
      : host
        ? "Everyone is here."
        : "Waiting for the host to start.";
  const lost = session.socket.status.value === "lost";
  return (
    <div class="table form-first">
      <div class="panel">
        <div class="intro">
          <h1>{host ? "Your room" : "You are invited"}</h1>
          <p role="status">{lost ? "The connection is lost. Reconnecting…" : waiting}</p>
          <Expiry phase={state.phase} expires={state.expires} />
        </div>
        {seats.length === 0 && open.length > 0 && (
          <Form class="card stack" onSubmit={() => session.sit(playerName.value.trim())}>
            <NameField />
            <button class="button primary">Take a seat</button>
          </Form>
        )}
        <section class="card stack" aria-label="Seats">
          {state.players.map((player, seat) => (
            <LobbySeat key={seat} session={session} seat={seat} player={player} />
          ))}
          <RulesSummary state={state} />
          {host && <AssistSwitch session={session} state={state} />}
          {host && (
            <div class="row">
              {open.length > 0 && <Button label="Fill with bots" onClick={fill} />}
              <Button
                icon="play"
                label="Start"
                class="primary"
                disabled={open.length > 0}
                onClick={() => session.send({ type: "start" })}
              />
            </div>
          )}
        </section>
        <section class="card" aria-label="Invitation">
          <Invitation room={state.id} share={setup.share} />
        </section>
      </div>
      <Preview view={state} facing={state.seats[seats[0] ?? 0]?.point} />
    </div>
  );
}
