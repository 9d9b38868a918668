// The worker that stands for the server on the static site.
import type { FromSession, ToSession } from "../../src/hosts/messages";
import { loadModule } from "./effects";
import { Session } from "./session";

const send = (message: FromSession) => postMessage(message);
let ready = loadModule().then((module) => new Session(module, send));

onmessage = ({ data: message }: MessageEvent<ToSession>) => {
  if (message.type === "ping") return send({ type: "pong" });
  ready = ready.then(async (session) => {
    await session.handle(message);
    return session;
  });
};

onunhandledrejection = (event) => {
  event.preventDefault();
  send({ type: "failed" });
};
