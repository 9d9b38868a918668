// pack.js PACKAGE VERSION: adds the networks, the manifest and the manual to the compiled package.
// @ts-check
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder = "", version = ""] = process.argv.slice(2);
const source = new URL("../../", import.meta.url);

rmSync(join(folder, "networks"), { recursive: true, force: true });
cpSync(new URL("search/networks", source), join(folder, "networks"), { recursive: true });
const networks = ["networks", "networks/levels"].flatMap((path) =>
  readdirSync(join(folder, path))
    .filter((name) => name.endsWith(".net"))
    .map((name) => `${path}/${name}`),
);
const entries = ["starhop.wasm", ...networks].map(
  (name) => `  "${name}": () => new URL("./${name}", import.meta.url),\n`,
);
writeFileSync(join(folder, "files.js"), `export const files = {\n${entries.join("")}};\n`);

// Links to the rest of the manual would lead nowhere.
const manual = readFileSync(new URL("docs/javascript.md", source), "utf8");
writeFileSync(join(folder, "README.md"), manual.replace(/\[([^\]]+)\]\([a-z]+\.md[^)]*\)/g, "$1"));

const manifest = {
  name: "starhop",
  version,
  description: "A Chinese Checkers engine for 2, 3, 4 and 6 players, in WebAssembly",
  type: "module",
  engines: { node: ">=18" },
  sideEffects: ["./*-worker.js"],
  types: "./browser.d.ts",
  exports: {
    ".": { types: "./browser.d.ts", node: "./node.js", default: "./browser.js" },
    "./package.json": "./package.json",
  },
};
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
