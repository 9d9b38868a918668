// The static site on a plain host, under a sub-path, in place of a Server.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveFolder } from "./static-host.js";

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const BUILT_SITE = fromRoot("build-wasm/site");

const sites = new Map();
process.on("exit", () => sites.forEach((folder) => rmSync(folder, { recursive: true })));

function siteWith(botDelay) {
  if (!sites.has(botDelay)) {
    sites.set(botDelay, mkdtempSync(join(tmpdir(), "starhop-site-")));
    const script = [fromRoot("gui/web/build-site.js"), fromRoot("build-wasm")];
    execFileSync(process.execPath, [...script, sites.get(botDelay), String(botDelay)]);
  }
  return sites.get(botDelay);
}

/** Runs in a page of the site's origin: asks a session worker of its own, which reads IndexedDB. */
export function askWorker([address, path, body]) {
  const worker = (globalThis.testWorker ??= new Worker(address, { type: "module" }));
  const scope = (globalThis.testScope = (globalThis.testScope ?? 0) + 1);
  worker.postMessage({ type: "request", scope, method: body ? "POST" : "GET", route: path, body });
  return new Promise((resolve, reject) => {
    worker.addEventListener("message", function hear({ data }) {
      if (data.scope !== scope) return;
      worker.removeEventListener("message", hear);
      if (data.ok) resolve(JSON.parse(data.text));
      else reject(new Error(`${path}: ${data.text}`));
    });
  });
}

export class Site {
  pages = new Map();

  constructor(botDelay = 0) {
    this.botDelay = botDelay;
  }

  async start() {
    this.host = await serveFolder("", "/family/games/");
    this.url = this.host.url.slice(0, -1);
    this.release(this.botDelay);
  }

  /** Puts a release on the host, in place of the last. Each delay makes a different one. */
  release(botDelay) {
    const folder = (this.host.folder = siteWith(botDelay));
    this.releaseName = readdirSync(folder).find((name) => name.startsWith("release-"));
  }

  remove() {
    return this.host.close();
  }

  addressOf(path) {
    return path === "/" ? `${this.url}/` : `${this.url}/#${path.replace(/#.*/, "")}`;
  }

  get sessionWorker() {
    return `${this.url}/${this.releaseName}/session.js`;
  }

  /** Asks in the browser of the player that was made last. */
  async api(path, body) {
    if (!this.pages.has(this.context)) {
      const opening = this.context.newPage().then(async (page) => {
        await page.goto(`${this.url}/${this.releaseName}/app.css`);
        return page;
      });
      this.pages.set(this.context, opening);
    }
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    return (await this.pages.get(this.context)).evaluate(askWorker, [
      this.sessionWorker,
      path,
      text,
    ]);
  }
}
