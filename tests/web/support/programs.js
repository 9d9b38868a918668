// The programs that a test runs beside the browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BUILD =
  process.env.STARHOP_BUILD ?? fileURLToPath(new URL("../../../build", import.meta.url));
export const ENGINE = join(BUILD, "starhop");
export const FLAKY_ENGINE = fileURLToPath(new URL("flaky_engine.js", import.meta.url));
export const STUCK_ENGINE = `${FLAKY_ENGINE} stuck`;

export function start(program, args = [], env = process.env) {
  const child = spawn(program, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const lineThatStarts = async (prefix) => {
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error(`${program} ended before it said ${prefix}`);
      if (value.startsWith(prefix)) return value;
    }
  };
  return { child, lineThatStarts };
}

/** A starhop-gui with a data folder of its own. */
export class Server {
  data = mkdtempSync(join(tmpdir(), "starhop-web-"));

  constructor(flags, botDelay = 0) {
    this.flags = ["--bot-delay", String(botDelay), ...flags];
  }

  /** Started again, it takes the port that it had. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const flags = ["--port", port, "--no-browser", "--data", this.data];
    const { child, lineThatStarts } = start(join(BUILD, "starhop-gui"), [...flags, ...this.flags], {
      ...process.env,
      STARHOP_TEST_FOLDER: this.data,
    });
    this.child = child;
    this.url = await lineThatStarts("http://");
    this.key = readFileSync(join(this.data, "owner.key"), "utf8").trim();
  }

  async kill(signal) {
    if (this.child.kill(signal)) await once(this.child, "exit");
  }

  async remove() {
    await this.kill("SIGKILL");
    rmSync(this.data, { recursive: true });
  }

  addressOf(path) {
    return new URL(path, this.url).href;
  }

  /** Asks as the owner. */
  async api(path, body) {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${this.key}`, "Content-Type": "application/json" },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
}

/** The engine that tells a test's people what to play. */
export class Adviser {
  engine = start(ENGINE);

  /** The two ends of a good move. */
  async advise({ fen, rules: { Players, Teams, PlayOn } }) {
    // Teams must fit the number of players at every step.
    const options = [["Teams", "none"], ...Object.entries({ Players, Teams, PlayOn })]
      .map(([name, value]) => `setoption name ${name} value ${value}\n`)
      .join("");
    const changes = options === this.options ? "" : options;
    this.options = options;
    this.engine.child.stdin.write(`${changes}position fen ${fen}\ngo nodes 1000\n`);
    return (await this.engine.lineThatStarts("bestmove")).match(/[a-q]\d+/g);
  }

  quit() {
    this.engine.child.stdin.end();
  }
}
