import { download } from "./download.js";
import { reasonOf, type ToWorker } from "./messages.js";
import { serveCalls } from "./worker.js";

// A timer would wait 4 ms, and far longer in a hidden tab.
const channel = new MessageChannel();
const nextTask = () =>
  new Promise<void>((resolve) => {
    channel.port1.onmessage = () => resolve();
    channel.port2.postMessage(null);
  });

const receive = serveCalls({
  send: (message) => postMessage(message),
  readFile: download,
  nextTask,
});
onmessage = (event: MessageEvent<ToWorker>) => receive(event.data);
onunhandledrejection = (event) => postMessage({ type: "failed", reason: reasonOf(event.reason) });
