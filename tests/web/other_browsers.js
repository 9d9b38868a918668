// A whole game in Firefox and in WebKit, by WebDriver: Playwright drives only its own builds of
// them. `make browsers` runs this.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import http from "selenium-webdriver/http/util.js";
import ports from "selenium-webdriver/net/portprober.js";
import { Adviser, Server } from "./support/programs.js";
import { askWorker, Site } from "./support/site.js";

const PATIENCE_MS = 60_000;
const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

async function openBrowser({ program, capabilities }, context) {
  const port = await ports.findFreePort("127.0.0.1");
  const url = `http://127.0.0.1:${port}`;
  const child = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  let browser = undefined;
  context.after(async () => {
    await browser?.quit();
    child.kill();
  });
  await once(child, "spawn");
  await http.waitForServer(url, PATIENCE_MS);
  browser = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  return browser;
}

/** Runs in the page: where holes are on the screen. */
function pixelsOf(holes) {
  const toScreen = document.querySelector("[role=application]").getScreenCTM();
  return holes.map(({ x, y }) => {
    const at = new DOMPoint(x, y).matrixTransform(toScreen);
    return { x: Math.round(at.x), y: Math.round(at.y), duration: 0 };
  });
}

/** Runs in the page: whether each selector finds something that lies whole in the window. */
function areInSight(selectors) {
  return selectors.every((selector) => {
    const { left, top, right, bottom, height } = document
      .querySelector(selector)
      .getBoundingClientRect();
    return height > 20 && Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
  });
}

const RUNS = Object.entries(BROWSERS).flatMap(([name, setup]) => [
  [name, setup, () => new Server([])],
  [`${name}-site`, setup, () => new Site()],
]);

for (const [name, setup, makeHost] of RUNS) {
  test(`a game is played to its end in ${name}, and reviewed`, async (context) => {
    const [server, adviser] = [makeHost(), new Adviser()];
    context.after(() => Promise.all([adviser.quit(), server.remove()]));
    await server.start();
    const browser = await openBrowser(setup, context);
    if (server instanceof Site) {
      server.api = (path) => browser.executeScript(askWorker, [server.sessionWorker, path]);
    }
    const find = (locator) => browser.wait(until.elementLocated(locator), PATIENCE_MS);
    const press = async (label) =>
      (await find(By.xpath(`//button[normalize-space()="${label}"]`))).click();
    const look = async (screen, ...selectors) => {
      for (const selector of selectors) await find(By.css(selector));
      await browser.wait(() => browser.executeScript(areInSight, selectors), PATIENCE_MS, screen);
      const folder = process.env.STARHOP_SCREENSHOTS;
      if (!folder) return;
      // WebKit's picture lags behind its page.
      await browser.sleep(500);
      writeFileSync(
        join(folder, `${name}-${screen}.png`),
        await browser.takeScreenshot(),
        "base64",
      );
    };
    await browser.manage().window().setRect({ width: 500, height: 760 });
    await browser.get(server.addressOf(server.key ? `/#owner=${server.key}` : "/"));
    await look("home", ".board", ".new-game .primary");
    await press("Play");
    await press("Teach me");
    await look("advice", ".board", ".status", ".lesson .button", ".reasons", ".toolbar");

    const { holes } = await server.api("setup");
    const game = `games/${(await browser.getCurrentUrl()).split("/").pop()}`;
    for (let ply = 0; ; ply += 2) {
      await find(By.css(`.game[data-ply="${ply}"] .piece.mine, .next-steps`));
      const { fen, rules, result } = await server.api(game);
      if (result) break;
      const ends = (await adviser.advise({ fen, rules })).map((end) =>
        holes.find((hole) => hole.name === end),
      );
      const [from, to] = await browser.executeScript(pixelsOf, ends);
      const hand = browser.actions().move(from).press();
      // Taps and drags take turns.
      await (ply % 4 === 0 ? hand.release().move(to).press() : hand.move(to)).release().perform();
    }

    const { result, ply } = await server.api(game);
    assert.equal(result.cause, "target");
    const headline = await (await find(By.css("h1"))).getAttribute("textContent");
    assert.equal(headline, ["You win!", "Easy bot wins"][result.winner]);
    context.diagnostic(`${headline} after ${ply} moves`);
    await look("result", ".board", ".status", ".next-steps", ".toolbar");
    await press("Review game");
    await find(By.css(".accuracy"));
    await (await find(By.css("[aria-label='Previous move']"))).click();
    await look("review", ".board", ".lesson", ".toolbar");
    await browser.manage().window().setRect({ width: 1200, height: 740 });
    await look("laptop", "header", ".board", ".lesson", ".toolbar", ".stepper");
  });
}
