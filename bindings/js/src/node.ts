import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { assemble, folderOf, type LoadOptions, type Starhop } from "./load.js";
import { reasonOf, type StartThread } from "./messages.js";

export * from "./exports.js";

/** Reads and compiles the engine. Networks follow when a bot first needs them. */
export function load({ base, onMissingNetwork }: LoadOptions = {}): Promise<Starhop> {
  const folder = folderOf(base, pathToFileURL("./"));
  const startThread: StartThread = (listen) => {
    // The program's own flags, such as --input-type, may not suit a worker.
    const worker = new Worker(new URL("node-worker.js", folder ?? import.meta.url), {
      execArgv: [],
    });
    worker.on("message", listen);
    worker.on("error", (error) => listen({ type: "failed", reason: reasonOf(error) }));
    return {
      send: (message) => worker.postMessage(message),
      keepAlive: (wanted) => (wanted ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  };
  return assemble(readFile, startThread, folder, onMissingNetwork);
}
