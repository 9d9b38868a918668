import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { nativeSearches } from "./native.js";

const web = `${process.env.STARHOP_ROOT}/tests/web`;
const { chromium } = createRequire(`${web}/`)("@playwright/test");
const { default: config } = await import(`${web}/playwright.config.js`);
const { serveFolder } = await import(`${web}/support/static-host.js`);

async function playIn(folder, path) {
  const host = await serveFolder(folder, "/some/where/");
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(host.url + path);
    const { moves, ...rest } = await page.evaluate(() => globalThis.played);
    assert.deepEqual(rest, { aborted: "AbortError", isolated: false });
    assert.deepEqual(
      moves,
      nativeSearches(2, moves).map(([move]) => move),
    );
    const files = [...new Set(host.served)];
    assert.equal(files.filter((file) => file.endsWith(".net")).length, 1);
    const sizes = files.map((file) => gzipSync(readFileSync(file)).length);
    assert.ok(sizes.reduce((sum, size) => sum + size) < 2_500_000);
  } finally {
    await browser.close();
    await host.close();
  }
}

test("a page plays a game with no bundler", () => playIn(".", "app/index.html"));

test("a page bundled by Vite does too", async () => {
  await build({ root: "app", base: "./", logLevel: "warn", build: { outDir: "dist" } });
  await playIn("app/dist", "index.html");
});
