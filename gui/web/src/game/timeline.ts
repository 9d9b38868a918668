// Which position of a game is on the board: the latest, reached one move at a time so that each
// can be seen, or one that the player has stepped to.
import { batch, computed, signal } from "@preact/signals";
import type { Played } from "../routes/types";
import { carried, marblesOf } from "../board/marbles";
import { travelTime } from "../board/motion";
import { routeOf } from "../words";

/** Further behind the game than this, the board skips ahead. */
const LONGEST_QUEUE = 7;

export class Timeline {
  readonly moves = signal<readonly Played[]>([]);
  readonly ply = signal(0);
  /** Whether the board came to `ply` by playing one move that should be seen to travel. */
  readonly animate = signal(false);
  /** Whether the player has stepped back from the latest position. */
  readonly browsing = signal(false);

  private readonly start = signal("");
  /** Equal for equal histories, so that what hangs on a position outlives other news. */
  readonly key = computed(() => this.keyAt(this.ply.value));
  readonly marbles = computed(() => {
    const [start = "", ...routes] = this.key.value.split(",");
    return routes.map(routeOf).reduce(carried, marblesOf(start));
  });
  /** The index of the move that led here. The passes of finished seats are not worth showing. */
  readonly lastIndex = computed(() => {
    let index = this.ply.value - 1;
    while (this.moves.value[index]?.idle) index--;
    return index;
  });
  readonly last = computed(() => this.moves.value[this.lastIndex.value]);
  readonly atEnd = computed(() => this.ply.value === this.moves.value.length);

  /** Whether new moves appear without travelling. */
  isHurried = false;

  private travelling: number | undefined;

  /** `onShown` hears of each move as it reaches the board. */
  constructor(private readonly onShown: (move: Played) => void) {}

  keyAt(ply: number): string {
    return [this.start.value, ...this.moves.value.slice(0, ply).map((move) => move.route)].join();
  }

  update(start: string, moves: readonly Played[]): void {
    const isFirst = this.start.value === "";
    const shownBefore = this.key.value;
    batch(() => {
      this.start.value = start;
      this.moves.value = moves;
      const rewritten = this.keyAt(this.ply.value) !== shownBefore;
      if (isFirst || rewritten || (this.browsing.value && this.atEnd.value))
        this.show(moves.length);
      else this.catchUp();
    });
  }

  /** Shows the player's own move at once, before the server has heard of it. */
  append(move: Played, animate: boolean): void {
    batch(() => {
      this.moves.value = [...this.moves.value, move];
      this.show(this.moves.value.length, animate);
    });
  }

  goTo(wanted: number): void {
    const ply = this.pastIdle(Math.max(0, Math.min(wanted, this.moves.value.length)));
    if (ply === this.ply.value) return;
    this.show(ply, ply === this.pastIdle(this.ply.value + 1));
    if (this.last.value) this.onShown(this.last.value);
  }

  close(): void {
    clearTimeout(this.travelling);
    this.travelling = undefined;
  }

  private pastIdle(ply: number): number {
    return this.moves.value[ply]?.idle ? this.pastIdle(ply + 1) : ply;
  }

  private show(ply: number, animate = false, browsing = ply < this.moves.value.length): void {
    this.close();
    batch(() => {
      this.ply.value = ply;
      this.animate.value = animate;
      this.browsing.value = browsing;
    });
    const duration = animate ? travelTime(routeOf(this.last.value?.route ?? "")) : 0;
    if (duration === 0) return;
    this.travelling = setTimeout(() => {
      this.travelling = undefined;
      this.catchUp();
    }, duration + 40);
  }

  private catchUp(): void {
    while (!this.browsing.value && !this.atEnd.value && this.travelling === undefined) {
      const end = this.moves.value.length;
      const isIdle = this.moves.value[this.ply.value]?.idle;
      const next = this.pastIdle(this.ply.value + 1);
      this.show(
        this.isHurried || end - this.ply.value > LONGEST_QUEUE ? end : next,
        !isIdle && !this.isHurried,
        false,
      );
      if (this.last.value && !isIdle) this.onShown(this.last.value);
    }
  }
}
