// A room before its game: people take seats, and the host fills the rest and starts.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import type { Player, Seat } from "../routes/types";
import { MarbleIcon, colourOf } from "../board/Marble";
import { Preview } from "../board/Preview";
import { NameField } from "../forms/NameField";
import { PlayerRow } from "../forms/PlayerRow";
import { RulesSummary } from "../forms/RulesFields";
import { botAt, playerOf } from "../forms/players";
import { Expiry } from "../game/Expiry";
import { AssistSwitch, Dialogs } from "../game/Menu";
import { SeatTags, type SeatProps } from "../game/Seats";
import type { GameProps } from "../game/session";
import { hostAbsence } from "../game/statusLines";
import { playerName } from "../preferences";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Words } from "../ui/Words";
import { Form } from "../ui/fields";
import { complain } from "../ui/notices";
import { counted } from "../words";
import { Invitation } from "./Invitation";

interface LobbySeatProps extends SeatProps {
  readonly player: Seat;
}

const SETTLE_MS = 200;

/** A dragged slider or a typed number reaches the server once it has come to rest. */
function SpareSeat({ session, seat, player }: LobbySeatProps): JSX.Element {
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
  return (
    <PlayerRow inRoom seat={seat} player={edited ?? playerOf(player, seat)} onChange={setEdited} />
  );
}

function LobbySeat(props: LobbySeatProps): JSX.Element {
  const { session, state, seat, player } = props;
  const { host, seats } = session.you.value;
  const [isFreeing, setIsFreeing] = useState(false);
  if (host && player.kind !== "person") return <SpareSeat {...props} />;
  const isYou = seats.includes(seat);
  // An acting host unseats neither the host nor anybody who is here.
  const mayFree =
    host && !isYou && (state.acting_host === undefined || (player.away && !player.host));
  const move = () =>
    void session.sit(session.names.value[seats[0] ?? 0] ?? "", seat).catch(complain);
  return (
    <div class="player-row">
      <MarbleIcon seat={seat} />
      <div class="who">
        <span class={player.kind === "open" ? "muted" : "name"}>
          {player.kind === "open" ? "Open seat" : player.name}
        </span>
        <SeatTags {...props} />
      </div>
      {player.kind === "open" && seats.length > 0 && (
        <Button label={`Play ${colourOf(seat)}`} class="small" onClick={move} />
      )}
      {isYou && (
        <>
          <IconButton
            icon="phone"
            label="Move to another device"
            onClick={() => (session.dialog.value = "seat link")}
          />
          <IconButton
            icon="close"
            label="Give up my seat"
            onClick={() => session.send({ type: "stand" })}
          />
        </>
      )}
      {mayFree && (
        <IconButton
          icon="close"
          label={`Free ${player.name}'s seat`}
          onClick={() => setIsFreeing(true)}
        />
      )}
      {isFreeing && (
        <Confirm
          title="Free this seat?"
          action="Free the seat"
          onConfirm={() => session.send({ type: "seat", seat, player: { kind: "open" } })}
          onClose={() => setIsFreeing(false)}
        >
          <Words phrase={session.say(seat, " will lose it, and can take any seat that is open.")} />
        </Confirm>
      )}
    </div>
  );
}

function titleOf({ session, state }: GameProps, open: number): string {
  const { host, seats } = session.you.value;
  if (host) return state.acting_host === undefined ? "Your room" : "You act as host";
  if (seats.length > 0) return "You have a seat";
  return open > 0 ? "You are invited" : "You are watching";
}

function waitingFor(game: GameProps, open: number, absence: number): string {
  const { session, state } = game;
  const { host, seats } = session.you.value;
  if (session.socket.status.value === "lost") return "The connection is lost. Reconnecting…";
  if (!host && seats.length === 0 && open === 0) return "Every seat is taken.";
  const away = state.players.filter((player) => player.away).length;
  const ready =
    away === 0 ? "Everyone is here." : `Every seat is taken, with ${counted(away, "player")} away.`;
  const next = host ? ready : "Waiting for the host to start.";
  return (
    hostAbsence(game, absence) ?? (open > 0 ? `Waiting for ${counted(open, "more player")}.` : next)
  );
}

export function Lobby(game: GameProps): JSX.Element {
  const { session, state } = game;
  const setup = useSetup();
  const { host, seats } = session.you.value;
  const open = state.players.flatMap(({ kind }, seat) => (kind === "open" ? [seat] : []));
  const fill = () => {
    for (const seat of open) session.send({ type: "seat", seat, player: botAt(setup, 1) });
  };
  return (
    <div class="board-and-panel form-first">
      <div class="panel">
        <div class="intro">
          <h1>{titleOf(game, open.length)}</h1>
          <p role="status">{waitingFor(game, open.length, setup.limits.absence)}</p>
        </div>
        {seats.length === 0 && open.length > 0 && (
          <Form class="card stack" onSubmit={() => session.sit(playerName.value.trim())}>
            <NameField />
            <button class="button primary">Take a seat</button>
          </Form>
        )}
        {host && (
          <div class="row lobby-actions">
            {open.length > 0 && (
              <>
                <Button label="Invite" onClick={() => (session.dialog.value = "invite")} />
                <Button label="Fill with bots" onClick={fill} />
              </>
            )}
            <Button
              label="Start"
              class="primary"
              disabled={open.length > 0}
              onClick={() => session.send({ type: "start" })}
            />
          </div>
        )}
        <section class="card stack" aria-label="Seats">
          {state.players.map((player, seat) => (
            <LobbySeat key={seat} {...game} seat={seat} player={player} />
          ))}
          <RulesSummary state={state} />
          {host && <AssistSwitch {...game} />}
        </section>
        <section class="card" aria-label="Invitation">
          <Invitation room={state.id} />
        </section>
        <Expiry phase={state.phase} expires={state.expires} />
      </div>
      <Preview view={state} facing={state.seats[seats[0] ?? 0]?.point} />
      <Dialogs {...game} />
    </div>
  );
}
