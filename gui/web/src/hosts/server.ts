// starhop-gui, over HTTP and WebSocket.
import { UNREACHABLE, type Host } from "./host";

export const host: Host = {
  fetch: (route, request) =>
    fetch(`/api/${route}`, request).catch(() => {
      throw new Error(UNREACHABLE);
    }),

  connect(game, listener) {
    const line = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}/api/games/${game}/socket`,
    );
    line.onopen = () => listener.onOpen();
    line.onmessage = (event: MessageEvent<string>) => listener.onMessage(event.data);
    line.onclose = (event) => listener.onClose(event.code);
    return {
      get isOpen() {
        return line.readyState === WebSocket.OPEN;
      },
      send: (text) => line.send(text),
      close() {
        line.onopen = line.onmessage = line.onclose = null;
        line.close();
      },
    };
  },
  restsWhenHidden: false,

  currentPath: () => location.pathname,
  hrefOf: (path) => path,
  icon: "/icon.svg",
};
