// One open game, local or in a room: what the server has said of it, and what the player asks.
import { batch, computed, effect, signal } from "@preact/signals";
import { joinedRooms } from "../routes/games";
import { inheritSecrets, keepSecrets, secretsOf } from "../routes/identity";
import { Refusal, Socket } from "../routes/socket";
import type { Message, Parts, Played, Request, State, Thinking, You } from "../routes/types";
import { colourOf } from "../board/Marble";
import type { Route } from "../board/geometry";
import { nameAt, phraseOf, plain, type Phrase } from "../phrases";
import { navigate, pathOf } from "../router";
import { isOnePerson, sideOf } from "../sides";
import { Study } from "../study/study";
import { announce, complain, notify } from "../ui/notices";
import { faultOf, routeOf } from "../words";
import { finishNews } from "./finishes";
import { Timeline } from "./timeline";

export type DialogName =
  "menu" | "players" | "invite" | "seat link" | "resign" | "end" | "branch" | "share";

export interface GameProps {
  readonly session: Session;
  readonly state: State;
}

export interface DialogProps extends GameProps {
  readonly onClose: () => void;
}

export class Session {
  readonly socket: Socket;
  readonly timeline = new Timeline((move) => this.tell(move));
  readonly study: Study;

  readonly state = signal<State | undefined>(undefined);
  /** When the state came, by `performance.now`. */
  stateTime = 0;
  readonly you = signal<You>({ type: "you", seats: [], host: false });
  readonly thinking = signal<Thinking | undefined>(undefined);
  /** Why the last thing tried on the board was refused. */
  readonly refusal = signal<Phrase | undefined>(undefined);
  readonly dialog = signal<DialogName | undefined>(undefined);

  readonly names = computed(() => this.state.value?.players.map(({ name }) => name) ?? []);
  /** The seats that "you" means: none for a watcher, or for people who share a device. */
  readonly ownSeats = computed(() => {
    const [{ seats }, state] = [this.you.value, this.state.value];
    if (!state || state.room || seats.length < 2) return seats;
    const side = sideOf(state, seats[0] ?? 0);
    const isUnnamed = seats.every((seat) => this.names.value[seat] === colourOf(seat));
    const isOneSide = seats.every((seat) => side.includes(seat));
    return isOneSide && (isUnnamed || isOnePerson(state, seats)) ? seats : [];
  });

  /** Whose turn it is in the position on the board. */
  readonly turn = computed(() => {
    const state = this.state.value;
    const next = this.timeline.moves.value[this.timeline.ply.value];
    if (next || !state) return next?.seat ?? 0;
    return (state.turn + this.timeline.ply.value - state.ply) % state.players.length;
  });
  /** Whether the board shows the position that the server holds. */
  readonly isLive = computed(
    () => this.timeline.atEnd.value && this.timeline.ply.value === this.state.value?.ply,
  );
  readonly canMove = computed(() => {
    const state = this.state.value;
    if (state?.phase !== "playing" || state.paused || !this.isLive.value) return false;
    const seat = state.players[state.turn];
    return this.you.value.seats.includes(state.turn) && !seat?.stand_in && !seat?.out;
  });

  private moves: readonly Played[] = [];
  /** The player's move, from when it is shown until the server has taken or refused it. */
  private unconfirmed: { serial: number; move: Played } | undefined;
  private dropFinishNews: (() => void) | undefined;
  private readonly stopResending: () => void;

  constructor(readonly id: string) {
    this.socket = new Socket(id, (message) => batch(() => this.receive(message)));
    // A refusal is about one position.
    this.timeline.key.subscribe(() => (this.refusal.value = undefined));
    this.study = new Study(this.socket, this.timeline, this.state);
    this.stopResending = effect(() => {
      if (this.socket.status.value === "open") this.sendUnconfirmed();
    });
  }

  close(): void {
    this.stopResending();
    this.study.close();
    this.timeline.close();
    this.socket.close();
  }

  /** Settles once the first state is here, or the first try has failed. */
  ready(): Promise<void> {
    return new Promise((resolve) => {
      this.socket.status.subscribe((status) => status !== "connecting" && resolve());
    });
  }

  /** A sentence in which each number stands for a seat. */
  say(...parts: Parts): Phrase {
    return phraseOf(parts, this.names.value);
  }

  isOwn(seat: number): boolean {
    return this.ownSeats.value.includes(seat);
  }

  /** Sends a request, and shows its failure. */
  send(request: Request): void {
    this.socket.request(request).catch(complain);
  }

  /** For when the player takes the position elsewhere, where the engine can be asked about it. */
  noteAdvice(): void {
    const { rated, phase } = this.state.value ?? {};
    if (rated === "yes" && phase === "playing") this.send({ type: "advised" });
  }

  /** Plays one of the legal routes. */
  play(route: Route, animate = true): void {
    const state = this.state.value;
    if (!state || !this.canMove.value) return;
    const move = { seat: state.turn, route: route.join("-") };
    this.unconfirmed = { serial: state.serial, move };
    this.refusal.value = undefined;
    this.timeline.append(move, animate);
    this.sendUnconfirmed();
  }

  /** Offers any text as a move. The server plays it, or says why not. */
  async attempt(move: string): Promise<boolean> {
    try {
      await this.socket.request({ type: "move", serial: this.state.value?.serial ?? 0, move });
      return true;
    } catch (error) {
      this.refusal.value = faultOf(error, this.names.value);
      return false;
    }
  }

  async sit(name: string, seat?: number, also?: boolean): Promise<void> {
    const { secret } = await this.socket.request<{ secret: string }>({
      type: "sit",
      name,
      seat,
      also,
    });
    keepSecrets(this.id, { secret });
  }

  goToRematch(): void {
    const { rematch, room = false } = this.state.value ?? {};
    if (rematch === undefined) return;
    inheritSecrets(rematch, this.id);
    navigate(pathOf({ id: rematch, room }));
  }

  private tell({ seat, route, finishes }: Played): void {
    const holes = routeOf(route);
    if (holes.length === 0) notify(this.say(seat, " had no move, and passed."));
    else announce(plain(this.say(seat, ` played ${holes.join(" to ")}.`)));
    const state = this.state.value;
    // The result says it if the game ends here.
    if (state && finishes !== undefined && !state.result && !state.players[finishes]?.out) {
      this.dropFinishNews?.();
      this.dropFinishNews = notify(this.say(...finishNews(state, finishes, this.isOwn(finishes))));
    }
  }

  /** This room may be the rematch of one in which the browser has a seat. */
  private async lookForSeat(): Promise<void> {
    if (secretsOf(this.id).secret !== undefined) return;
    await joinedRooms();
    if (current === this && secretsOf(this.id).secret !== undefined) this.socket.connect();
  }

  // Sending again after a break is safe: the serial lets the server tell a move that it has had.
  private sendUnconfirmed(): void {
    const sent = this.unconfirmed;
    if (!sent) return;
    const request = { type: "move", serial: sent.serial, move: sent.move.route } as const;
    this.socket.request(request).catch((refusal: Refusal) => {
      if (refusal.code === "lost" || this.unconfirmed !== sent) return;
      this.unconfirmed = undefined;
      this.timeline.update(this.state.value?.start_fen ?? "", this.moves);
      this.refusal.value = faultOf(refusal, this.names.value);
    });
  }

  private receive(message: Message): void {
    switch (message.type) {
      case "state":
        return this.adopt(message);
      case "you":
        this.you.value = message;
        return;
      case "thinking":
        this.thinking.value = message;
        return;
      case "notice":
        notify(this.say(...(message.parts ?? [message.text])));
        return;
      case "analysis":
      case "solution":
      case "review":
        return this.study.receive(message);
    }
  }

  private adopt(state: State): void {
    const before = this.state.value;
    this.moves = [...this.moves.slice(0, state.moves_from), ...state.moves];
    this.stateTime = performance.now();
    const players = state.players.map((it, seat) => ({ ...it, name: nameAt(it.name, seat) }));
    this.state.value = { ...state, players };
    if (state.serial !== before?.serial) this.refusal.value = undefined;

    if (this.unconfirmed && (this.unconfirmed.serial !== state.serial || state.result)) {
      const confirmed = this.moves[before?.ply ?? 0];
      if (confirmed?.route === this.unconfirmed.move.route) this.tell(confirmed);
      this.unconfirmed = undefined;
    }
    if (state.result || state.ply < (before?.ply ?? 0)) this.dropFinishNews?.();
    this.timeline.isHurried = state.only_bots === "playing_out";
    const waiting = this.unconfirmed ? [this.unconfirmed.move] : [];
    this.timeline.update(state.start_fen, [...this.moves, ...waiting]);
    if (before && before.rematch !== state.rematch) this.goToRematch();
    if (!before && state.room && state.phase !== "lobby") this.lookForSeat().catch(complain);
  }
}

let current: Session | undefined;

/** The page follows one game at a time. */
export function sessionFor(id: string): Session {
  if (current?.id !== id) {
    current?.close();
    current = new Session(id);
  }
  return current;
}

export function leave(session: Session): void {
  session.close();
  if (current === session) current = undefined;
}
