// Bots' moves, analysis and explanations, from the npm package.
import {
  load,
  type Analysis,
  type Bot,
  type BotOptions,
  type Solution,
  type Starhop,
} from "starhop";
import { reasonOf } from "../../../../bindings/js/src/messages";
import type { News, Work } from "./effects";

const TRIES = 3;
/** How long past its time an engine may be silent. It may be waiting for a download. */
const PATIENCE_MS = 30_000;

interface Loaded {
  starhop: Starhop;
  bots: Map<string, Bot>;
}

export class Engines {
  private loaded: Promise<Loaded> | undefined;
  private readonly jobs = new Map<number, AbortController>();

  /** So that the first bot's move or hint does not wait for the download. */
  prepare(): Promise<Loaded> {
    // Offline, a rule whose network was never fetched plays with the nearest that was.
    this.loaded ??= load({ base: new URL(".", import.meta.url), onMissingNetwork: () => undefined })
      .then((starhop) => ({ starhop, bots: new Map() }))
      .catch((error: unknown) => {
        this.loaded = undefined;
        throw error;
      });
    return this.loaded;
  }

  cancel(job: number): void {
    this.jobs.get(job)?.abort();
  }

  /** The last news is a result or an error. */
  async run(job: number, work: Work, tell: (news: News) => void): Promise<void> {
    const controller = new AbortController();
    this.jobs.set(job, controller);
    let last: News | undefined;
    for (let tries = 1; !last; tries++) {
      try {
        last = { result: await this.search(work, controller.signal, tell) };
      } catch (error) {
        if (tries === TRIES || controller.signal.aborted) {
          last = { error: `Starhop has failed: ${reasonOf(error)}` };
        } else {
          tell({ restart: "The engine stopped working, and was started again." });
        }
      }
    }
    this.jobs.delete(job);
    tell(last);
  }

  private async search(work: Work, signal: AbortSignal, tell: (news: News) => void) {
    const loading = this.prepare();
    const { starhop, bots } = await loading;
    const options: BotOptions = work.kind === "move" ? work.bot : {};
    const name = JSON.stringify([work.kind, options]);
    const bot = bots.get(name) ?? new starhop.Bot(options);
    bots.set(name, bot);
    const game = starhop.Game.fromPgn(work.pgn);

    const time = work.kind === "explanation" ? 0 : (work.limits.movetime ?? 0);
    const watchdog = setTimeout(() => {
      if (this.loaded === loading) this.loaded = undefined;
      starhop.close();
    }, time + PATIENCE_MS);
    try {
      if (work.kind === "explanation") return await bot.explain(game, work.move, { signal });
      const onProgress = (progress: Analysis | Solution) => tell({ progress });
      const asked = { ...work.limits, signal, onProgress };
      return await (work.kind === "solution" ? bot.solve(game, asked) : bot.analyse(game, asked));
    } finally {
      clearTimeout(watchdog);
    }
  }
}
