import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The first has no window around the page, which saves much of the time.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found =
    process.env.STARHOP_CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("No chromium is on PATH. Install it, or set STARHOP_CHROMIUM.");
  return found;
}

// The time limits only end a test that is stuck; they are long enough for a loaded machine.
export default defineConfig({
  outputDir: "../../build/tests/web/results",
  reporter: "list",
  // A test with one of these tags needs that host.
  grepInvert: process.env.STARHOP_HOST === "site" ? /@server/ : /@site/,
  workers: 1,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1100, height: 720 },
    contextOptions: { reducedMotion: "reduce" },
    // Installing the site for each test would be most of its time.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
    },
  },
});
