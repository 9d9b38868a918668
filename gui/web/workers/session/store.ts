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

/** Version 1. */
interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  summaries: { key: string; value: Summary };
}

const STORES = ["games", "summaries"] as const;
const RETRY_MS = 3000;
const NOT_SAVING =
  "so games are not being saved. Play on, and use Save all games, under Study, before you leave.";
const KEPT_BOTH =
  "Another tab went on with a game that this one could not save. Both are under Study.";

/** Differs whenever anything but the time on the current turn does. */
function versionOf(game: StoredGame | undefined): string | undefined {
  return game && game.setting.replace(/"spent":\d+/, "") + game.line;
}

export class Store {
  private readonly unsaved = new Map<string, Saved>();
  /** For each game that this tab plays, the stored version that its own state follows from. */
  private readonly bases = new Map<string, string | undefined>();
  private isFailing = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private database: Promise<IDBPDatabase<Schema>> | undefined;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly tell: (notice: string) => void) {}

  async get(id: string): Promise<StoredGame | undefined> {
    const stored = await this.inTurn((database) => database.get("games", id));
    return this.unsaved.get(id)?.game ?? stored;
  }

  /** The same, in order to play on from it. */
  async take(id: string): Promise<StoredGame | undefined> {
    const stored = await this.inTurn(async (database) => {
      const game = await database.get("games", id);
      if (versionOf(game) !== this.bases.get(id)) this.setAside(id);
      this.bases.set(id, versionOf(game));
      return game;
    });
    return this.unsaved.get(id)?.game ?? stored;
  }

  /** False, with nothing written, if another tab has changed or deleted the game since `take`. */
  async save(saved: Saved): Promise<boolean> {
    const hold = () => {
      this.unsaved.set(saved.game.id, saved);
      this.retryLater();
    };
    return (await this.inTurn((database) => this.write(database, saved), hold)) ?? true;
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

  private async write(database: IDBPDatabase<Schema>, { game, summary }: Saved): Promise<boolean> {
    const change = database.transaction(STORES, "readwrite", { durability: "strict" });
    change.done.catch(() => undefined);
    const games = change.objectStore("games");
    if (versionOf(await games.get(game.id)) !== this.bases.get(game.id)) {
      this.setAside(game.id);
      return false;
    }
    await Promise.all([games.put(game), change.objectStore("summaries").put(summary), change.done]);
    this.bases.set(game.id, versionOf(game));
    this.unsaved.delete(game.id);
    this.isFailing = false;
    return true;
  }

  /** Moves that the player was told of are never dropped: they become a game of their own. */
  private setAside(oldId: string): void {
    const saved = this.unsaved.get(oldId);
    if (!saved) return;
    const id = `${oldId}-${saved.game.updated}`;
    this.unsaved.delete(oldId);
    this.unsaved.set(id, { game: { ...saved.game, id }, summary: { ...saved.summary, id } });
    this.tell(KEPT_BOTH);
  }

  private retryLater(): void {
    const writeAll = async (database: IDBPDatabase<Schema>) => {
      for (const saved of this.unsaved.values()) await this.write(database, saved);
    };
    clearTimeout(this.retry);
    this.retry = setTimeout(() => void this.inTurn(writeAll, () => this.retryLater()), RETRY_MS);
  }

  private withUnsaved<T extends { id: string }>(
    stored: T[] | undefined,
    part: (saved: Saved) => T,
  ) {
    const others = stored?.filter(({ id }) => !this.unsaved.has(id)) ?? [];
    return [...others, ...[...this.unsaved.values()].map(part)];
  }

  /** One after another. Undefined if storage fails, which the player is told once. */
  private inTurn<T>(
    work: (database: IDBPDatabase<Schema>) => Promise<T>,
    onFailure?: () => void,
  ): Promise<T | undefined> {
    const done = this.last
      .then(async () => work(await (this.database ??= this.open())))
      .catch((error: unknown) => {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        if (!isFull) this.database = undefined;
        const why = isFull ? "This browser’s storage is full" : "This browser refuses storage";
        if (!this.isFailing) this.tell(`${why}, ${NOT_SAVING}`);
        this.isFailing = true;
        onFailure?.();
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
      },
      blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
      terminated: () => (this.database = undefined),
    });
  }
}
