import { readFile } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { serveCalls } from "./worker.js";

parentPort?.on(
  "message",
  serveCalls({
    send: (message) => parentPort?.postMessage(message),
    readFile,
    nextTask: () => setImmediate(),
  }),
);
