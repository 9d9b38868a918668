import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Verdict } from "../routes/types";
import { plain } from "../phrases";
import { isFault } from "../study/ReviewPanel";
import { Form } from "../ui/fields";
import { moveName } from "../words";
import type { Session } from "./session";

const SIGNS: Partial<Record<Verdict, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

function TypedMove({ session }: { session: Session }): JSX.Element {
  const [text, setText] = useState("");
  const submit = async () => {
    session.timeline.goTo(Infinity);
    if (await session.attempt(text.trim().replace(/[\s–]+/g, "-"))) setText("");
  };
  return (
    <Form class="typed-move" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder="Type a move, such as c1 e7"
        required
        maxLength={200}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </Form>
  );
}

export function MoveList({ session, players }: { session: Session; players: number }): JSX.Element {
  const { timeline, study, state, you } = session;
  const list = useRef<HTMLOListElement>(null);
  const [moves, ply] = [timeline.moves.value, timeline.ply.value];

  // Only the list scrolls: scrollIntoView would pull a phone's page away from the board.
  useLayoutEffect(() => {
    const box = list.current;
    const shown = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box) return;
    if (box.contains(document.activeElement)) shown?.focus({ preventScroll: true });
    // It calls at once, and again when advice or an offer takes some of the list's height.
    const observer = new ResizeObserver(() => {
      box.scrollTop = shown ? shown.offsetTop - (box.clientHeight - shown.offsetHeight) / 2 : 0;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [ply]);

  const current = timeline.lastIndex.value;
  // A game from a set-up position may start in the middle of a round.
  const skipped = moves[0]?.seat ?? 0;
  const firstRound = Number(state.value?.start_fen.split(" ")[2] ?? 1);
  const rounds = Array.from({ length: Math.ceil((moves.length + skipped) / players) }, (_, round) =>
    Array.from({ length: players }, (_, seat) => round * players + seat - skipped),
  );
  const cell = (index: number) => {
    const move = moves[index];
    if (!move || move.idle) return <span key={index} />;
    const verdict = study.review.value?.moves[index]?.verdict;
    return (
      <button
        key={index}
        type="button"
        class={`seat-${move.seat}`}
        title={move.route}
        aria-label={`${moveName(move.route)}, ${plain(session.say(move.seat))}${isFault(verdict) ? `, ${verdict}` : ""}`}
        aria-current={index === current}
        tabIndex={index === (current < 0 ? ply : current) ? 0 : -1}
        onClick={() => timeline.goTo(index + 1)}
      >
        {moveName(move.route)}
        {isFault(verdict) && <b class={`sign verdict-${verdict}`}>{SIGNS[verdict]}</b>}
      </button>
    );
  };
  return (
    <>
      {moves.length === 0 ? (
        <p class="empty">No moves yet.</p>
      ) : (
        <ol class={`moves of-${players}`} aria-label="Moves" ref={list}>
          {rounds.map((indices, round) => (
            <li key={round}>
              <span class="round">{firstRound + round}</span>
              <div>{indices.map(cell)}</div>
            </li>
          ))}
        </ol>
      )}
      {state.value?.phase === "playing" && you.value.seats.length > 0 && (
        <TypedMove session={session} />
      )}
    </>
  );
}
