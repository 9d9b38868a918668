// The static site: a worker in place of the server, and each screen's path after the #.
import { hasSimd } from "../../../../bindings/js/src/simd";
import type { Host } from "./host";
import { keepOffline } from "./offline";
import { SessionWorker } from "./sessionWorker";

const NO_SIMD = "Starhop needs WebAssembly SIMD. Update this browser, or allow WebAssembly in it.";

const worker = hasSimd() ? new SessionWorker(new URL("session.js", import.meta.url)) : undefined;
let hasAskedToPersist = false;

export const host: Host = {
  async fetch(route, { method, body }) {
    if (!worker) throw new Error(NO_SIMD);
    const response = await worker.request(method, route, body);
    // Until now the line was needed for what the first move waits for.
    if (route === "setup") keepOffline().catch(() => undefined);
    return response;
  },

  connect(game, listener) {
    if (!worker) throw new Error(NO_SIMD);
    // Some browsers ask the player, who by now has a game to keep.
    if (!hasAskedToPersist && "storage" in navigator) void navigator.storage.persist();
    hasAskedToPersist = true;
    return worker.connect(game, listener);
  },
  restsWhenHidden: true,

  currentPath: () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"),
  hrefOf: (path) => `#${path}`,
  icon: new URL("icon.svg", import.meta.url).href,
};
