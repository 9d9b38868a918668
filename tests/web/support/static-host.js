// The plainest of hosts: files under one path, with their types and no other header.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * `served` lists the files sent. `folder` may be changed, as by a new release. With `bitsPerSecond`
 * it compresses, and all requests share one line of that speed with a 40 ms round trip.
 */
export async function serveFolder(folder, path, { bitsPerSecond } = {}) {
  let lineFreeAt = 0;
  const host = { folder, served: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(host.folder, pathname.slice(path.length).replace(/(^|\/)$/, "$1index.html"));
    const bytes = pathname.startsWith(path) && (await readFile(file).catch(() => undefined));
    if (bytes) host.served.push(file);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    if (bytes && bitsPerSecond) {
      const packed = gzipSync(bytes);
      lineFreeAt = Math.max(lineFreeAt, Date.now() + 40) + (8000 * packed.length) / bitsPerSecond;
      await setTimeout(lineFreeAt - Date.now());
      return response
        .writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" })
        .end(packed);
    }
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
