// The npm package in Chromium: its speed against the native engine's, its download, and
// how soon a search obeys an AbortSignal. Run it after `make test-wasm`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import config from "../web/playwright.config.js";
import { serveFolder } from "../web/support/static-host.js";

const { chromium } = createRequire(new URL("../web/", import.meta.url))("@playwright/test");
const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const host = await serveFolder(path("build-wasm/package"), "/");
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage();
await page.goto(`${host.url}starhop.js`);
await page.evaluate(async () => (globalThis.starhop = await (await import("/browser.js")).load()));

for (const players of [2, 3, 4, 6]) {
  const nodes = players === 2 ? 1_000_000 : 100_000;
  const ratios = [];
  for (let run = 0; run < 5; run++) {
    const { fen, milliseconds } = await page.evaluate(
      async ([players, nodes]) => {
        const [game, bot] = [
          new globalThis.starhop.Game({ players }),
          new globalThis.starhop.Bot(),
        ];
        while (game.round < 12) game.play(await bot.move(game, { nodes: 300 }));
        return { fen: game.fen, ...(await bot.analyse(game, { nodes })) };
      },
      [players, nodes],
    );
    const input = `position fen ${fen}\nuginewgame\ngo nodes ${nodes}\n`;
    const native = /time (\d+).*\nbestmove/.exec(execFileSync(path("build/starhop"), { input }));
    ratios.push(native[1] / milliseconds);
  }
  console.log(`${players} players: ${median(ratios).toFixed(2)} of native speed`);
  if (players > 2) continue;
  const sizes = [...new Set(host.served)].map((file) => gzipSync(readFileSync(file)).length);
  console.log(`Downloaded: ${sizes.reduce((sum, size) => sum + size)} bytes, with gzip`);
}

const waits = await page.evaluate(async () => {
  const [waits, bot] = [[], new globalThis.starhop.Bot()];
  for (let run = 0; run < 40; run++) {
    const game = new globalThis.starhop.Game({ players: run % 2 ? 6 : 2 });
    await bot.move(game, { nodes: 1 });
    const controller = new AbortController();
    const search = bot.move(game, { infinite: true, stop: controller.signal });
    await new Promise((resolve) => setTimeout(resolve, 50 + run));
    const asked = performance.now();
    controller.abort();
    await search;
    waits.push(performance.now() - asked);
  }
  return waits;
});
console.log(`From abort to the move, worst of 40: ${Math.max(...waits).toFixed(1)} ms`);
await browser.close();
await host.close();
