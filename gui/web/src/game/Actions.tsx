// The buttons under the board, and the cards that ask the player for something.
import type { ComponentChildren, JSX } from "preact";
import { useSetup } from "../api/hooks";
import type { State } from "../api/types";
import { botAt } from "../forms/players";
import { Button } from "../ui/Button";
import { complain } from "../ui/notices";
import type { Session } from "./session";
import { startAnalysis } from "./start";

interface GameProps {
  readonly session: Session;
  readonly state: State;
}

interface ToolbarProps extends GameProps {
  readonly onTurn: () => void;
  readonly onMenu: () => void;
}

export function Toolbar({ session, state, onTurn, onMenu }: ToolbarProps): JSX.Element {
  const { timeline, study } = session;
  const seats = session.you.value.seats;
  const isHint = state.phase === "playing" && !timeline.browsing.value;
  const canTeach = isHint ? session.isLive.value : timeline.ply.value > 0;
  const hasMoved = timeline.moves.value.some((move) => seats.includes(move.seat));
  return (
    <div class="toolbar" role="group" aria-label="Actions">
      {state.assist && (
        <Button
          icon="bulb"
          label="Teach me"
          class="teach"
          disabled={!canTeach}
          onClick={() => study.teach(isHint)}
        />
      )}
      {!state.room && seats.length === 0 && state.phase === "playing" && (
        <Button
          icon={state.paused ? "play" : "pause"}
          label={state.paused ? "Resume" : "Pause"}
          onClick={() => session.send({ type: "pause", paused: !state.paused })}
        />
      )}
      {!state.room && seats.length > 0 && (
        <>
          <Button
            icon="undo"
            label="Undo"
            disabled={!hasMoved}
            onClick={() => session.send({ type: "undo" })}
          />
          <Button
            icon="redo"
            label="Redo"
            disabled={state.redo === 0}
            onClick={() => session.send({ type: "redo" })}
          />
        </>
      )}
      {state.room && seats.length > 0 && state.phase === "playing" && (
        <Button
          icon="undo"
          label="Take back"
          disabled={!hasMoved || !!state.offer}
          onClick={() => session.send({ type: "takeback" })}
        />
      )}
      <Button icon="turn" label="Turn" onClick={onTurn} />
      <Button icon="more" label="More" onClick={onMenu} />
    </div>
  );
}

function Prompt({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="card prompt">
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

function Offer({ session, state }: GameProps): JSX.Element | null {
  const { offer, players } = state;
  if (!offer) return null;
  const wish = offer.kind === "takeback" ? "to take back a move" : "for a rematch";
  const asks = `${players[offer.by]?.name ?? ""} asks ${wish}.`;
  if (!offer.waiting.some((seat) => session.you.value.seats.includes(seat))) {
    const names = new Intl.ListFormat("en-GB").format(
      offer.waiting.map((s) => players[s]?.name ?? ""),
    );
    return <Prompt text={`${asks} Waiting for ${names}.`} />;
  }
  return (
    <Prompt text={asks}>
      <Button label="Decline" onClick={() => session.send({ type: "answer", accept: false })} />
      <Button
        label="Accept"
        class="primary"
        onClick={() => session.send({ type: "answer", accept: true })}
      />
    </Prompt>
  );
}

function Absences({ session, state }: GameProps): JSX.Element {
  const { host, seats } = session.you.value;
  const player = botAt(useSetup(), 1);
  return (
    <>
      {state.players.map(({ name, away, stand_in, out }, seat) => {
        if (out) return null;
        if (stand_in && seats.includes(seat)) {
          return (
            <Prompt key={seat} text="A bot is playing for you.">
              <Button
                label="Take my seat back"
                class="primary"
                onClick={() => session.send({ type: "reclaim" })}
              />
            </Prompt>
          );
        }
        if (!host || !away || stand_in) return null;
        return (
          <Prompt key={seat} text={`${name} is away.`}>
            <Button
              label="Let a bot play"
              onClick={() => session.send({ type: "seat", seat, player })}
            />
          </Prompt>
        );
      })}
    </>
  );
}

/** Offers, absences and the end of the game. It is read out as it changes. */
export function Prompts({ session, state }: GameProps): JSX.Element {
  const mayRematch = !state.room || session.you.value.seats.length > 0;
  const review = () => (session.study.tab.value = "Review");
  const showsEnd = state.phase === "over" && session.study.tab.value !== "Review";
  return (
    <div class="prompts" aria-live="polite">
      <Offer session={session} state={state} />
      {state.room && state.phase === "playing" && <Absences session={session} state={state} />}
      {state.paused && state.phase === "playing" && session.you.value.seats.length > 0 && (
        <Button
          icon="play"
          label="Resume"
          class="primary"
          onClick={() => session.send({ type: "pause", paused: false })}
        />
      )}
      {showsEnd && !state.offer && (
        <div class="row">
          {state.ply > 0 && <Button icon="chart" label="Review game" onClick={review} />}
          {state.rematch !== undefined ? (
            <Button
              label="Go to the rematch"
              class="primary"
              onClick={() => session.goToRematch()}
            />
          ) : (
            mayRematch && (
              <Button
                label="Rematch"
                class="primary"
                onClick={() => session.send({ type: "rematch" })}
              />
            )
          )}
        </div>
      )}
    </div>
  );
}

/** Goes on from an earlier position. Only a local game in play is wound back; others are copied. */
export function Branch({ session, state }: GameProps): JSX.Element | null {
  const view = session.study.view.value;
  if (!session.timeline.browsing.value || !state.assist) return null;
  const ply = session.timeline.ply.value;
  if (!state.room && state.phase === "playing") {
    return (
      <Button
        label="Play from here"
        class="small"
        onClick={() => session.send({ type: "undo", ply })}
      />
    );
  }
  const explore = () => void startAnalysis({ fen: view?.fen, rules: state.rules }).catch(complain);
  return <Button label="Explore" class="small" disabled={!view} onClick={explore} />;
}
