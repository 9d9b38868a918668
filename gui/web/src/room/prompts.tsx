// What a room asks of its people, and tells its watchers.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import { secretsOf } from "../routes/identity";
import type { Offer, Parts, State } from "../routes/types";
import { botAt } from "../forms/players";
import type { GameProps } from "../game/session";
import { listed } from "../phrases";
import { Button } from "../ui/Button";
import { Prompt } from "../ui/Prompt";
import { counted } from "../words";

function wishOf({ kind, ply }: Offer, state: State): string {
  if (kind === "takeback") return `to undo ${counted(state.ply - ply, "move")}`;
  if (kind === "rematch") return "for a rematch";
  const isWon = state.players.some(({ place }) => place !== undefined);
  return `to end early: ${isWon ? "the places left go by distance" : "the least distance to go wins"}`;
}

export function OfferPrompt({ session, state }: GameProps): JSX.Element | null {
  const { absence } = useSetup().limits;
  const { offer, players } = state;
  if (!offer) return null;
  const [own] = session.ownSeats.value;
  const answer = (accept: boolean) => () => session.send({ type: "answer", accept });
  const asks: Parts = [
    ...(offer.by === own ? ["You ask"] : [offer.by, " asks"]),
    ` ${wishOf(offer, state)}.`,
  ];
  if (own !== undefined && offer.waiting.includes(own)) {
    return (
      <Prompt phrase={session.say(...asks)}>
        <Button label="Decline" onClick={answer(false)} />
        <Button label="Accept" class="primary" onClick={answer(true)} />
      </Prompt>
    );
  }
  const whom =
    offer.waiting.length > 2 ? [`${offer.waiting.length} people`] : listed(offer.waiting);
  const lapses = offer.kind !== "takeback" && offer.waiting.every((seat) => players[seat]?.away);
  const howLong = lapses ? ` to come back, for at most ${absence / 1000} s.` : ".";
  return (
    <Prompt phrase={session.say(...asks, " Waiting for ", ...whom, howLong)}>
      {offer.by === own && <Button label="Withdraw" onClick={answer(false)} />}
    </Prompt>
  );
}

export function StandInPrompt({ session, state }: GameProps): JSX.Element | null {
  const player = state.players[session.ownSeats.value[0] ?? -1];
  if (!player?.stand_in || player.out) return null;
  return (
    <Prompt phrase={["A bot is playing for you."]}>
      <Button
        label="Take my seat back"
        class="primary"
        onClick={() => session.send({ type: "reclaim" })}
      />
    </Prompt>
  );
}

/** For the host, once the game or an undo is waiting for somebody who is away. */
export function AwayPrompt({ session, state }: GameProps): JSX.Element | null {
  const player = botAt(useSetup(), 1);
  const asked = state.offer?.kind === "takeback" ? state.offer.waiting : [];
  const seat = [state.turn, ...asked].find((each) => {
    const { away, stand_in, out } = state.players[each] ?? {};
    return away && !stand_in && !out;
  });
  if (!session.you.value.host || seat === undefined) return null;
  return (
    <Prompt phrase={session.say(seat, " is away.")}>
      <Button label="Players" onClick={() => (session.dialog.value = "players")} />
      <Button
        label="Let a bot play"
        class="primary"
        onClick={() => session.send({ type: "seat", seat, player })}
      />
    </Prompt>
  );
}

function whyWatching(room: string): string {
  return secretsOf(room).secret !== undefined
    ? "You are watching: your seat was freed, or given a new link. Ask the host for it."
    : "You are watching: the game began without you. If a seat is yours, ask the host for its link.";
}

export function WatcherPrompt({ session, state }: GameProps): JSX.Element | null {
  const [isRead, setIsRead] = useState(false);
  const { seats, host } = session.you.value;
  if (isRead || seats.length > 0) return null;
  return (
    <Prompt
      phrase={[
        host ? "You are watching: you are the host, but have no seat." : whyWatching(state.id),
      ]}
    >
      <Button label="OK" onClick={() => setIsRead(true)} />
    </Prompt>
  );
}
