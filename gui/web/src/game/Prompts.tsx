// The cards that ask the player for something. Each has a way on.
import type { JSX } from "preact";
import { useSetup } from "../routes/hooks";
import { botAt, hasPerson } from "../forms/players";
import { RatingNews } from "../progress/RatingNews";
import { matchedRematch } from "../progress/myLevel";
import { AwayPrompt, OfferPrompt, StandInPrompt, WatcherPrompt } from "../room/prompts";
import { hrefOf } from "../router";
import { Button } from "../ui/Button";
import { Prompt } from "../ui/Prompt";
import { isRoomy } from "../viewport";
import type { GameProps } from "./session";
import { startOnce } from "./start";

function PauseButton({ session, state }: GameProps): JSX.Element {
  return (
    <Button
      label={state.paused ? "Resume" : "Pause"}
      class={state.stalled ? "" : "primary"}
      onClick={() => session.send({ type: "pause", paused: !state.paused })}
    />
  );
}

function StalledPrompt({ session, state }: GameProps): JSX.Element | null {
  const player = botAt(useSetup(), 1);
  if (!state.stalled) return null;
  const { seat, parts } = state.stalled;
  const replace = () => {
    if (state.room) session.send({ type: "seat", seat, player });
    else session.dialog.value = "players";
  };
  return (
    <Prompt phrase={session.say(...parts)}>
      {session.you.value.host && (
        <>
          {!state.room && <PauseButton session={session} state={state} />}
          <Button label="End early" onClick={() => (session.dialog.value = "end")} />
          <Button label="Replace it" class="primary" onClick={replace} />
        </>
      )}
    </Prompt>
  );
}

/** For people who have finished or are out, and would have to watch. */
function PlayOutPrompt({ session, state }: GameProps): JSX.Element | null {
  const { seats, host } = session.you.value;
  if (state.only_bots !== "playing" || state.stalled || !hasPerson(state)) return null;
  if (seats.length === 0 && !host) return null;
  if (seats.some((seat) => state.players[seat]?.stand_in)) return null;
  return (
    <Prompt phrase={["Only bots are left."]}>
      <Button
        label="Play the rest out"
        class="primary"
        onClick={() => session.send({ type: "play_out" })}
      />
    </Prompt>
  );
}

function NextSteps({ session, state }: GameProps): JSX.Element | null {
  const { study, you } = session;
  const mayRematch =
    !state.room || (hasPerson(state) ? you.value.seats.length > 0 : you.value.host);
  const mayReview = state.ply > 0 && study.tab.value !== "Review";
  const hasBegun = state.rematch !== undefined;
  const isStudying = isRoomy.value ? study.tab.value === "Review" : study.showsRecord.value;
  if (isStudying || state.offer) return null;
  const matched = matchedRematch(state);
  const rematch = () => (matched ? void startOnce(matched) : session.send({ type: "rematch" }));
  return (
    <>
      <RatingNews state={state} />
      <div class="row next-steps">
        {mayReview && (
          <Button icon="chart" label="Review game" onClick={() => (study.tab.value = "Review")} />
        )}
        {hasBegun && (
          <Button label="Go to the rematch" class="primary" onClick={() => session.goToRematch()} />
        )}
        {!hasBegun && mayRematch && <Button label="Rematch" class="primary" onClick={rematch} />}
        {!hasBegun && !mayRematch && (
          <a class="button primary" href={hrefOf("/")}>
            New game
          </a>
        )}
      </div>
    </>
  );
}

/** It is read out as it changes. */
export function Prompts(game: GameProps): JSX.Element {
  const { session, state } = game;
  const playing = state.phase === "playing";
  return (
    <div class="prompts" aria-live="polite">
      <OfferPrompt {...game} />
      <StalledPrompt {...game} />
      <PlayOutPrompt {...game} />
      {playing && state.paused && !state.stalled && session.you.value.seats.length > 0 && (
        <Prompt phrase={["Clocks and bots are stopped."]}>
          <PauseButton {...game} />
        </Prompt>
      )}
      {playing && state.room && (
        <>
          <StandInPrompt {...game} />
          <AwayPrompt {...game} />
          <WatcherPrompt {...game} />
        </>
      )}
      {state.phase === "over" && <NextSteps {...game} />}
    </div>
  );
}
