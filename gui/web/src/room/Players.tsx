// A room's seats during its game, and what the host can do about those who are away.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import { MarbleIcon } from "../board/Marble";
import { botAt } from "../forms/players";
import type { DialogProps } from "../game/session";
import { SeatTags, type SeatProps } from "../game/Seats";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Words } from "../ui/Words";
import { complain } from "../ui/notices";
import { SeatLink } from "./SeatLink";

function GiveBack({ session, state, seat, onClose }: SeatProps & DialogProps): JSX.Element {
  const [secret, setSecret] = useState<string>();
  const caveat =
    state.players[seat]?.host && state.acting_host !== undefined
      ? "It stops working if the host’s own device comes back."
      : "The device that had the seat can then only watch.";
  const reissue = () => {
    session.socket.request<{ secret: string }>({ type: "reissue", seat }).then(
      (reply) => setSecret(reply.secret),
      (error) => {
        onClose();
        complain(error);
      },
    );
  };
  return (
    <Dialog title="Give the seat back" onClose={onClose}>
      {secret === undefined ? (
        <>
          <p>
            <Words
              phrase={session.say(
                "If ",
                seat,
                ` has lost the seat, make a new link to it. ${caveat}`,
              )}
            />
          </p>
          <Button label="Make a seat link" class="primary" onClick={reissue} />
        </>
      ) : (
        <SeatLink
          room={state.id}
          secret={secret}
          advice="Send the link to that person alone, or let them scan the code."
        />
      )}
    </Dialog>
  );
}

export function Players(props: DialogProps): JSX.Element {
  const { session, state, onClose } = props;
  const player = botAt(useSetup(), 1);
  const [lost, setLost] = useState<number>();
  if (lost !== undefined) return <GiveBack {...props} seat={lost} />;
  return (
    <Dialog title="Players" onClose={onClose}>
      {state.players.map(({ name, away, stand_in, out }, seat) => (
        <div key={seat} class="player-row">
          <MarbleIcon seat={seat} />
          <div class="who">
            <span class="name">{name}</span>
            <SeatTags {...props} seat={seat} />
          </div>
          {away && session.you.value.host && (
            <div class="row">
              <Button label="Give the seat back" class="small" onClick={() => setLost(seat)} />
              {!stand_in && !out && state.phase === "playing" && (
                <Button
                  label="Let a bot play"
                  class="small"
                  onClick={() => session.send({ type: "seat", seat, player })}
                />
              )}
            </div>
          )}
        </div>
      ))}
      <small>{state.watchers} watching</small>
    </Dialog>
  );
}
