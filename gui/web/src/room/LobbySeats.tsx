// The seats of a lobby, by team if there are teams.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Player, Seat } from "../routes/types";
import { MarbleIcon, colourOf } from "../board/Marble";
import { PlayerRow } from "../forms/PlayerRow";
import { playerOf } from "../forms/players";
import { SeatTags, type SeatProps } from "../game/Seats";
import type { GameProps, Session } from "../game/session";
import { hasTeams, sidesOf, teamName } from "../sides";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Words } from "../ui/Words";
import { complain } from "../ui/notices";

const SETTLE_MS = 200;

/** For somebody who has a seat: moves to another, or holds that `also`. */
function takeSeat(session: Session, seat: number, also = false): void {
  const name = session.names.value[session.ownSeats.value[0] ?? 0] ?? "";
  session.sit(name, seat, also).catch(complain);
}

/** A dragged slider or a typed number reaches the server once it has come to rest. */
function SpareSeat({ session, seat, player }: SeatProps & { player: Seat }): JSX.Element {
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

function LobbySeat(props: SeatProps): JSX.Element | null {
  const { session, state, seat } = props;
  const player = state.players[seat];
  const { host, seats } = session.you.value;
  const [isFreeing, setIsFreeing] = useState(false);
  if (!player) return null;
  if (host && player.kind !== "person") return <SpareSeat {...props} player={player} />;
  const isYou = seats.includes(seat);
  // An acting host unseats neither the host nor anybody who is here.
  const mayFree =
    host && !isYou && (state.acting_host === undefined || (player.away && !player.host));
  return (
    <div class="player-row">
      <MarbleIcon seat={seat} />
      <div class="who">
        <span class={player.kind === "open" ? "muted" : "name"}>
          {player.kind === "open" ? "Open seat" : player.name}
        </span>
        <SeatTags {...props} />
      </div>
      {player.kind === "open" && seats.length > 0 && !hasTeams(state) && (
        <Button
          label={`Play ${colourOf(seat)}`}
          class="small"
          onClick={() => takeSeat(session, seat)}
        />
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
            label={seats.length > 1 ? `Give up ${colourOf(seat)}` : "Give up my seat"}
            onClick={() => session.send({ type: "stand", seat })}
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

function Team({
  side,
  seats,
  ...game
}: GameProps & { side: number; seats: number[] }): JSX.Element {
  const { session, state } = game;
  const own = session.ownSeats.value;
  const open = seats.filter((seat) => state.players[seat]?.kind === "open");
  const isOwn = seats.some((seat) => own.includes(seat));
  return (
    <div class="team stack" role="group" aria-label={teamName(side)}>
      <div class="heading">
        <b class="label">{teamName(side)}</b>
        {own.length > 0 && open.length > 0 && (
          <Button
            label={
              isOwn
                ? `Also play ${open.map(colourOf).join(" and ")}`
                : `Join ${teamName(side).toLowerCase()}`
            }
            class="small"
            onClick={() => {
              for (const seat of isOwn ? open : open.slice(0, 1)) takeSeat(session, seat, isOwn);
            }}
          />
        )}
      </div>
      {seats.map((seat) => (
        <LobbySeat key={seat} {...game} seat={seat} />
      ))}
    </div>
  );
}

export function LobbySeats(game: GameProps): JSX.Element {
  return (
    <>
      {sidesOf(game.state).map((seats, side) =>
        hasTeams(game.state) ? (
          <Team key={side} {...game} side={side} seats={seats} />
        ) : (
          <LobbySeat key={side} {...game} seat={side} />
        ),
      )}
    </>
  );
}
