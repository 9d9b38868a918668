#!/usr/bin/env node
// The package's text protocol as a program, for the protocol's own tests and for `make bench`.
import { load } from "../../build-wasm/package/node.js";

const engine = new (await load()).Engine((line) => console.log(line));
void engine.closed.then(() => process.exit());
let unfinished = "";
for await (const text of process.stdin.setEncoding("utf8")) {
  const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
  if (end > 0) engine.send(unfinished + text.slice(0, end));
  unfinished = (end > 0 ? "" : unfinished) + text.slice(end);
}
engine.send(unfinished);
engine.end();
