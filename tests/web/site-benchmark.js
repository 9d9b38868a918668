// The static site on a slow phone: a 10 Mbit/s line with gzip, and a quarter of the processor.
// Chromium's throttle slows the page, but not its workers.
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { PHONE } from "./support/fixtures.js";
import { BUILT_SITE } from "./support/site.js";
import { serveFolder } from "./support/static-host.js";

const host = await serveFolder(BUILT_SITE, "/starhop/", { bitsPerSecond: 10e6 });
const browser = await chromium.launch(config.use.launchOptions);
const figures = {};
const note = (name, value) => (figures[name] ??= []).push(value);

/** The browser's processor time so far, in ms. */
async function processorTime() {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, it) => sum + (it.type === "renderer" ? it.cpuTime : 0), 0);
}

/** Runs in each page. `timeUntil` counts from a click on `button`, or from the page's start. */
function addTimer() {
  globalThis.timeUntil = (wanted, button) => {
    const start = button ? performance.now() : 0;
    [...document.querySelectorAll("button")]
      .find((it) => it.textContent.trim() === button)
      ?.click();
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(wanted)) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  };
  globalThis.loaded = globalThis.timeUntil(".piece.mine");
}
const timeUntil = (given) => globalThis.timeUntil(...given);

for (let run = 0; run < 5; run++) {
  const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
  await context.addInitScript(addTimer);
  const visit = async () => {
    const page = await context.newPage();
    // Or the time would include closing the last tab, and starting this one.
    await page.waitForTimeout(1000);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(host.url, { waitUntil: "commit" });
    // Playwright's own script must not run in the page while it loads.
    await setTimeout(3000);
    return [page, await page.evaluate(() => globalThis.loaded)];
  };
  const [first, firstTime] = await visit();
  note("First visit, until a marble can move", firstTime);
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  await first.close();
  const [page, laterTime] = await visit();
  note("A later visit", laterTime);

  await page.getByLabel("Who plays Blue").selectOption({ label: "Hard bot" });
  await page.getByRole("button", { name: "Play", exact: true }).click();
  for (let ply = 2; ply <= 12; ply += 2) {
    await page.waitForSelector(".status.lit");
    note("Teach me", await page.evaluate(timeUntil, [".lesson .reasons", "Teach me"]));
    note("Hard's answer", await page.evaluate(timeUntil, [`[data-ply="${ply}"]`, "Play it"]));
  }
  await context.close();
}

const page = await browser.newPage();
await page.goto(host.url);
await page.getByRole("button", { name: "Play", exact: true }).click();
await page.getByRole("radio", { name: "Analysis" }).check();
await page.waitForSelector(".arrow");
await page.evaluate(() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
});
await page.waitForTimeout(5000);
const before = await processorTime();
await page.waitForTimeout(10_000);
note("Processor time in 10 s, hidden during an analysis", (await processorTime()) - before);

for (const [name, values] of Object.entries(figures)) {
  values.sort((a, b) => a - b);
  console.log(
    `${name}: median ${values[values.length >> 1].toFixed()} ms, worst ${values.at(-1).toFixed()} ms`,
  );
}
await browser.close();
await host.close();
