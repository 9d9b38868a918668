// Private links that carry a seat to another device, or back to someone who lost it.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import { keepSecrets, secretsOf } from "../routes/identity";
import { offeredSeat } from "../routes/links";
import type { DialogProps, Session } from "../game/session";
import { CopyField } from "../ui/CopyField";
import { Confirm, Dialog } from "../ui/Dialog";
import { Words } from "../ui/Words";
import { Scannable } from "./Invitation";

export function SeatLink(props: { room: string; secret: string; advice: string }): JSX.Element {
  const link = `${useSetup().share?.base ?? ""}/room/${props.room}#seat=${props.secret}`;
  return (
    <>
      <CopyField
        label="Seat link"
        help="Keep it private: whoever has it can play this seat."
        text={link}
      />
      <Scannable link={link} advice={props.advice} />
    </>
  );
}

export function OwnSeatLink({ state, onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="Move to another device" onClose={onClose}>
      <SeatLink
        room={state.id}
        secret={secretsOf(state.id).secret ?? ""}
        advice="Open the link on your other device, or point its camera at the code."
      />
    </Dialog>
  );
}

function takeSeat(session: Session, secret: string): void {
  keepSecrets(session.id, { secret });
  offeredSeat.value = undefined;
  session.socket.connect();
}

/** A browser holds one seat in a room, so a link to another must not cost it that one unasked. */
export function SeatSwitch({ session }: { session: Session }): JSX.Element | null {
  const secret = offeredSeat.value?.room === session.id ? offeredSeat.value.secret : undefined;
  const [own] = session.ownSeats.value;
  useEffect(() => {
    if (secret !== undefined && own === undefined) takeSeat(session, secret);
  }, [secret, own, session]);
  if (secret === undefined || own === undefined) return null;
  return (
    <Confirm
      title="Leave your seat?"
      action="Use the link"
      onConfirm={() => takeSeat(session, secret)}
      onClose={() => (offeredSeat.value = undefined)}
    >
      <Words
        phrase={session.say(
          "This browser plays ",
          own,
          ". It loses that seat if you use this link to another.",
        )}
      />
    </Confirm>
  );
}
