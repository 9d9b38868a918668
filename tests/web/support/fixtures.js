// Each test gets a server of its own, or with STARHOP_HOST=site a copy of the static site. It fails if a page throws, breaks its content security
// policy or asks anything of another host.
import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { Adviser, Server } from "./programs.js";
import { Site } from "./site.js";

export { expect };

export const IS_SITE = process.env.STARHOP_HOST === "site";
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
export const PERSON = { kind: "person" };
export const EASY = { kind: "engine", level: 2 };
/** Red's m6-n2 fills the target, though a blue marble is in it. */
export const WIN_IN_ONE = "B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40";

export const test = base.extend({
  serverOptions: [{ flags: [] }, { option: true }],

  server: async ({ serverOptions: { flags, botDelay } }, use) => {
    const server = IS_SITE ? new Site(botDelay) : new Server(flags, botDelay);
    await server.start();
    await use(server);
    await server.remove();
  },

  adviser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const adviser = new Adviser();
      await use(adviser);
      adviser.quit();
    },
    { scope: "worker" },
  ],

  playerAt: async ({ server }, use) => {
    const faults = [];
    await use(async (page, isOwner) => {
      server.context = page.context();
      const { holes } = await server.api("setup");
      await page.bringToFront();
      const places = new Map(holes.map(({ name, x, y }) => [name, { x, y }]));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
      page.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && !url.startsWith(`${server.url}/`)) faults.push(url);
      });
      return new Player(page, server, places, isOwner);
    });
    expect(faults).toEqual([]);
  },

  player: async ({ page, playerAt }, use) => use(await playerAt(page, true)),

  /** Makes another person, in a browser context that shares nothing. A visitor, unless `owner`. */
  newPlayer: async ({ browser, playerAt }, use) => {
    const contexts = [];
    await use(async ({ owner = false, ...options } = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      return playerAt(await context.newPage(), owner);
    });
    for (const context of contexts) await context.close();
  },
});
