// The plainest of hosts: files under one path, with their types and no other header.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** `served` lists the files sent. `folder` may be changed, as by a new release. */
export async function serveFolder(folder, path) {
  const host = { folder, served: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(host.folder, pathname.slice(path.length).replace(/(^|\/)$/, "$1index.html"));
    const bytes = pathname.startsWith(path) && (await readFile(file).catch(() => undefined));
    if (bytes) host.served.push(file);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "Content-Type": type }).end(bytes || undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${path}`;
  host.close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return host;
}
