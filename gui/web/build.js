// Bundles the page into the folder named, each file with its gzip beside it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";
import { gzipSync } from "node:zlib";
import { bundle, here, PAGE } from "./bundle.js";

const folder = argv[2];
const files = [
  ...(await bundle(PAGE)),
  ...["index.html", "icon.svg"].map((name) => [name, readFileSync(join(here, name))]),
];
mkdirSync(folder, { recursive: true });
for (const [name, contents] of files) {
  writeFileSync(join(folder, name), contents);
  writeFileSync(join(folder, `${name}.gz`), gzipSync(contents, { level: 9 }));
}
