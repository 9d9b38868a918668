// The games in IndexedDB. What cannot be stored there is kept in memory, so that play goes on.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Summary } from "../../src/routes/types";

/** `setting` and `line` are as the server's database has them. */
export interface StoredGame {
  id: string;
  updated: number;
  setting: string;
  line: string;
}

export interface Saved {
  game: StoredGame;
  summary: Summary;
}

/** Version 1. `holders` names the one connection, of any tab, that may write each game. */
interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  summaries: { key: string; value: Summary };
  holders: { key: string; value: string };
}

const STORES = ["games", "summaries", "holders"] as const;
const NOT_SAVING =
  "so games are not being saved. Play on, and use Save all games, under Study, before you leave.";

export class Store {
  private readonly unsaved = new Map<string, Saved>();
  private isFailing = false;
  private database: Promise<IDBPDatabase<Schema>> | undefined;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly tell: (notice: string) => void) {}

  async get(id: string): Promise<StoredGame | undefined> {
    const stored = await this.inTurn((database) => database.get("games", id));
    return this.unsaved.get(id)?.game ?? stored;
  }

  /** The same, and from now on only `holder` can write it. */
  async take(id: string, holder: string): Promise<StoredGame | undefined> {
    const stored = await this.inTurn(async (database) => {
      const change = database.transaction(STORES, "readwrite");
      const game = await change.objectStore("games").get(id);
      await Promise.all([game && change.objectStore("holders").put(holder, id), change.done]);
      return game;
    });
    return this.unsaved.get(id)?.game ?? stored;
  }

  /** False if another has taken the game from `holder`, or deleted it. A new game has no holder. */
  async save(saved: Saved, holder?: string): Promise<boolean> {
    const { id } = saved.game;
    const wasWritten = await this.inTurn(async (database) => {
      const change = database.transaction(STORES, "readwrite", { durability: "strict" });
      change.done.catch(() => undefined);
      const holders = change.objectStore("holders");
      const now = await holders.get(id);
      // A game that only this tab has ever had is nobody else's.
      const isOurs = now === holder || (now === undefined && this.unsaved.has(id));
      if (!isOurs) return false;
      await Promise.all([
        change.objectStore("games").put(saved.game),
        change.objectStore("summaries").put(saved.summary),
        holder !== undefined && holders.put(holder, id),
        change.done,
      ]);
      this.isFailing = false;
      return true;
    });
    if (wasWritten === undefined) this.unsaved.set(id, saved);
    else this.unsaved.delete(id);
    return wasWritten ?? true;
  }

  async remove(id: string): Promise<void> {
    await this.inTurn(async (database) => {
      const change = database.transaction(STORES, "readwrite");
      await Promise.all([
        ...STORES.map((name) => change.objectStore(name).delete(id)),
        change.done,
      ]);
    });
    this.unsaved.delete(id);
  }

  async summaries(): Promise<Summary[]> {
    const stored = await this.inTurn((database) => database.getAll("summaries"));
    return this.withUnsaved(stored, ({ summary }) => summary);
  }

  async games(): Promise<StoredGame[]> {
    const stored = await this.inTurn((database) => database.getAll("games"));
    return this.withUnsaved(stored, ({ game }) => game);
  }

  private withUnsaved<T extends { id: string }>(
    stored: T[] | undefined,
    part: (saved: Saved) => T,
  ) {
    const others = stored?.filter(({ id }) => !this.unsaved.has(id)) ?? [];
    return [...others, ...[...this.unsaved.values()].map(part)];
  }

  /** One after another. Undefined if storage fails, which the player is told once. */
  private inTurn<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
    const done = this.last
      .then(async () => work(await (this.database ??= this.open())))
      .catch((error: unknown) => {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        if (!isFull) this.database = undefined;
        const why = isFull ? "This browser’s storage is full" : "This browser refuses storage";
        if (!this.isFailing) this.tell(`${why}, ${NOT_SAVING}`);
        this.isFailing = true;
        return undefined;
      });
    this.last = done;
    return done;
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>("starhop", 1, {
      upgrade(database) {
        database.createObjectStore("games", { keyPath: "id" });
        database.createObjectStore("summaries", { keyPath: "id" });
        database.createObjectStore("holders");
      },
      blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
      terminated: () => (this.database = undefined),
    });
  }
}
