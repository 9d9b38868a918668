// What is asked of the server about the position on the board: its view, a lesson, live analysis,
// and the review of the game. Each answer is shown only for the position that it is about.
import { batch, computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Refusal, Socket } from "../routes/socket";
import type {
  Analysis,
  Explanation,
  Request,
  Review,
  Solution,
  State,
  View,
} from "../routes/types";
import type { Timeline } from "../game/timeline";
import { complain } from "../ui/notices";
import { isRoomy, isShort } from "../viewport";
import { abridged, type Lesson } from "./lesson";

export type Tab = "Moves" | "Analysis" | "Review";

const LINES = 3;
/** A held key steps faster than the server may be asked. */
const SETTLE_MS = 150;

/** The effects that ask run again when the line is back, so a break is no news. */
function complainUnlessLost(refusal: Refusal): void {
  if (refusal.code !== "lost") complain(refusal);
}

function onceSettled(action: () => void): () => void {
  const timer = setTimeout(action, SETTLE_MS);
  return () => clearTimeout(timer);
}

export class Study {
  readonly tab = signal<Tab>("Moves");
  /** The line of the analysis that the player points at. */
  readonly pointedLine = signal<number | undefined>(undefined);
  readonly review = signal<Review | undefined>(undefined);
  /** How often a move of the review has been picked. Until one is, it shows only its summary. */
  readonly picks = signal(0);

  private readonly recordIsOpen = signal(false);
  /** The position whose lesson the player has asked to see whole. */
  private readonly unfolded = signal<string | undefined>(undefined);
  private readonly viewed = signal<{ key: string; view: View } | undefined>(undefined);
  private readonly taught = signal<{ key: string; lesson: Lesson } | undefined>(undefined);
  private readonly analysed = signal<{ key: string; analysis?: Analysis } | undefined>(undefined);
  /** The position whose way home is wanted, in place of its analysis. */
  private readonly solvingAt = signal<string | undefined>(undefined);
  private readonly solved = signal<Solution | undefined>(undefined);
  private readonly isOpen = computed(() => this.socket.status.value === "open");
  private readonly mayAsk = computed(() => this.isOpen.value && !!this.state.value?.assist);
  /** Whether the server knows of the position on the board yet. */
  private readonly isKnown = computed(
    () => this.timeline.ply.value <= (this.state.value?.ply ?? 0),
  );
  private readonly overKey = computed(() =>
    this.state.value?.phase === "over" ? this.timeline.keyAt(Infinity) : undefined,
  );
  private readonly effects: (() => void)[];

  /** For a phone, where the record is out of the way until it is wanted. */
  readonly showsRecord = computed(
    () => this.recordIsOpen.value || this.tab.value !== "Moves" || this.timeline.browsing.value,
  );
  /** The position on the board, once the server has described it. */
  readonly view = computed(() => {
    if (this.timeline.ply.value === this.state.value?.ply) return this.state.value;
    return this.viewed.value?.key === this.timeline.key.value ? this.viewed.value.view : undefined;
  });
  /** `view`, or the one before while that is on its way. */
  readonly recentView = computed(
    () => this.view.value ?? (this.timeline.browsing.value ? this.viewed.value?.view : undefined),
  );
  readonly analysis = computed(() =>
    this.analysed.value?.key === this.timeline.key.value ? this.analysed.value.analysis : undefined,
  );
  readonly isSolving = computed(
    () => this.tab.value === "Analysis" && this.solvingAt.value === this.timeline.key.value,
  );
  readonly solution = computed(() => (this.isSolving.value ? this.solved.value : undefined));
  readonly lesson = computed(() => {
    const lesson = this.wholeLesson.value;
    const hasRoom = isRoomy.value || !isShort.value;
    return !lesson || hasRoom || this.unfolded.value === this.timeline.key.value
      ? lesson
      : abridged(lesson);
  });
  private readonly wholeLesson = computed((): Lesson | undefined => {
    if (!this.state.value?.assist) return undefined;
    const { key, lesson } = this.taught.value ?? {};
    const isOutdated = lesson?.isHint && this.state.value.phase === "over";
    if (key === this.timeline.key.value && !isOutdated) return lesson;
    const explanation = this.review.value?.moves[this.timeline.lastIndex.value];
    const isWanted = this.tab.value === "Review" && this.picks.value > 0;
    return isWanted && explanation ? { isHint: false, explanation } : undefined;
  });

  constructor(
    private readonly socket: Socket,
    private readonly timeline: Timeline,
    private readonly state: ReadonlySignal<State | undefined>,
  ) {
    this.effects = [
      effect(() => this.followView()),
      effect(() => this.followAnalysis()),
      effect(() => this.followReview()),
      effect(() => {
        if (this.tab.value !== "Review") this.picks.value = 0;
        else if (this.timeline.browsing.value) this.picks.value = this.picks.peek() + 1;
      }),
    ];
  }

  close(): void {
    for (const stop of this.effects) stop();
  }

  openRecord(tab: Tab = "Moves"): void {
    batch(() => {
      this.endLesson();
      this.recordIsOpen.value = true;
      this.tab.value = tab;
    });
  }

  closeRecord(): void {
    batch(() => {
      this.recordIsOpen.value = false;
      this.tab.value = "Moves";
      this.timeline.goTo(Infinity);
    });
  }

  /** Shows the review's words on the move that leads to `ply`. */
  pick(ply: number): void {
    batch(() => {
      this.picks.value++;
      this.timeline.goTo(ply);
    });
  }

  /** Asks for a good move here, or else about the move that led here. */
  teach(isHint: boolean): void {
    const [key, ply] = [this.timeline.key.value, this.timeline.ply.value];
    const asked = { key, lesson: { isHint } };
    const about = isHint
      ? { ply }
      : { ply: this.timeline.lastIndex.value, move: this.timeline.last.value?.route };
    this.taught.value = asked;
    this.socket.request<{ explanation: Explanation }>({ type: "teach", ...about }).then(
      ({ explanation }) => {
        if (this.taught.value === asked)
          this.taught.value = { key, lesson: { isHint, explanation } };
      },
      (error) => {
        if (this.taught.value === asked) this.endLesson();
        complain(error);
      },
    );
  }

  showWayHome(wanted: boolean): void {
    this.solvingAt.value = wanted ? this.timeline.key.value : undefined;
  }

  unfoldLesson(): void {
    this.unfolded.value = this.timeline.key.value;
  }

  endLesson(): void {
    this.taught.value = undefined;
  }

  receive(message: Analysis | Solution | Review): void {
    if (message.type === "review") {
      const kept = this.review.value?.moves.slice(0, message.moves_from) ?? [];
      if (this.overKey.value)
        this.review.value = { ...message, moves: [...kept, ...message.moves] };
    } else if (this.analysed.value && message.fen === this.view.value?.fen) {
      if (message.type === "solution") this.solved.value = message;
      else if (!this.isSolving.value)
        this.analysed.value = { key: this.analysed.value.key, analysis: message };
    }
  }

  private followView(): (() => void) | undefined {
    if (!this.timeline.browsing.value || !this.isOpen.value) return undefined;
    const [key, ply] = [this.timeline.key.value, this.timeline.ply.value];
    return onceSettled(() => {
      this.socket
        .request<{ view: View }>({ type: "view", ply })
        .then(({ view }) => (this.viewed.value = { key, view }), complainUnlessLost);
    });
  }

  private followAnalysis(): (() => void) | undefined {
    if (this.tab.value !== "Analysis" || !this.mayAsk.value || !this.isKnown.value)
      return undefined;
    const [key, ply] = [this.timeline.key.value, this.timeline.ply.value];
    const request: Request = this.isSolving.value
      ? { type: "solve", ply }
      : { type: "analyse", ply, lines: LINES };
    const cancel = onceSettled(() => {
      this.analysed.value = { key };
      this.socket.request(request).catch((refusal: Refusal) => {
        if (this.analysed.value?.key !== key) return;
        const error = refusal.message;
        const analysis: Analysis = { type: "analysis", ply, fen: "", lines: [], done: true, error };
        this.analysed.value = { key, analysis };
      });
    });
    return () => {
      cancel();
      if (!this.analysed.peek()) return;
      this.analysed.value = this.solved.value = undefined;
      this.socket.request({ type: "stop" }).catch(() => undefined);
    };
  }

  private followReview(): void {
    if (this.overKey.value === undefined) {
      this.review.value = undefined;
      if (this.tab.peek() === "Review") this.tab.value = "Moves";
    } else if (this.tab.value === "Review" && this.mayAsk.value && !this.review.peek()?.seats) {
      this.socket.request({ type: "review" }).catch(complainUnlessLost);
    }
  }
}
