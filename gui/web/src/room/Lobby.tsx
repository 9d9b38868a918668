// A room before its game: people take seats, and the host fills the rest and starts.
import type { JSX } from "preact";
import { useSetup } from "../routes/hooks";
import { Preview } from "../board/Preview";
import { NameField } from "../forms/NameField";
import { RulesSummary } from "../forms/RulesFields";
import { botAt } from "../forms/players";
import { Expiry } from "../game/Expiry";
import { AssistSwitch, Dialogs } from "../game/Menu";
import type { GameProps } from "../game/session";
import { hostAbsence } from "../game/statusLines";
import { playerName } from "../preferences";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { counted } from "../words";
import { Invitation } from "./Invitation";
import { LobbySeats } from "./LobbySeats";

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
          <LobbySeats {...game} />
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
