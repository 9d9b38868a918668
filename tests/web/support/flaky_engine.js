#!/usr/bin/env node
// Starhop, but for two searches: the first dies, and the second never answers. Given `stuck`,
// it answers none.
import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ENGINE } from "./programs.js";

/** Whether no process of this test has asked before. */
function isFirst(event) {
  const mark = join(process.env.STARHOP_TEST_FOLDER, event);
  if (existsSync(mark)) return false;
  writeFileSync(mark, "");
  return true;
}

const engine = spawn(ENGINE, { stdio: ["pipe", "inherit", "inherit"] });
let isDeaf = false;
for await (const line of createInterface({ input: process.stdin })) {
  isDeaf ||= line.startsWith("go") && process.argv[2] === "stuck";
  if (!isDeaf && line.startsWith("go") && isFirst("death")) process.exit(1);
  isDeaf ||= line.startsWith("go") && isFirst("hang");
  if (!isDeaf) engine.stdin.write(`${line}\n`);
}
engine.stdin.end();
