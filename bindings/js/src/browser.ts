import { download } from "./download.js";
import { assemble, folderOf, type LoadOptions, type Starhop } from "./load.js";
import type { FromWorker, StartThread } from "./messages.js";

export * from "./exports.js";

/** Downloads and compiles the engine. Networks follow when a bot first needs them. */
export function load({ base, onMissingNetwork }: LoadOptions = {}): Promise<Starhop> {
  const folder = folderOf(base, location.href);
  const startThread: StartThread = (listen) => {
    // Bundlers find a worker only if it is written in the second way.
    const worker = folder
      ? new Worker(new URL("browser-worker.js", folder), { type: "module" })
      : new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event: MessageEvent<FromWorker>) => listen(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      listen({ type: "failed", reason: event.message || "browser-worker.js could not be loaded" });
    };
    return {
      send: (message) => worker.postMessage(message),
      keepAlive: () => undefined,
      end: () => worker.terminate(),
    };
  };
  return assemble(download, startThread, folder, onMissingNetwork);
}
