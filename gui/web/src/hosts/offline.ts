// The page's side of workers/service/.

/** Rejects where there are no service workers, as without TLS. The site then needs its network. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const { waiting } = await workers.register(new URL("../service-worker.js", import.meta.url));
  // An update takes over only as a page starts, and only if that page is the site's only one.
  if (!waiting || !workers.controller) return;
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}
