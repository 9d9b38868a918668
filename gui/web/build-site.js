// build-site.js BUILD [FOLDER [BOT_DELAY]]: makes the static site from the WebAssembly build, in
// BUILD/site or in FOLDER.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { argv } from "node:process";
import { bundle, here, PAGE } from "./bundle.js";

const [built, site = join(built, "site"), botDelay = "600"] = argv.slice(2);
const [engine, session] = [resolve(built, "package"), resolve(built, "gui/site")];
const read = (folder, names) => names.map((name) => [name, readFileSync(join(folder, name))]);

const networks = ["networks", "networks/levels"].flatMap((folder) =>
  readdirSync(join(engine, folder)).flatMap((name) =>
    /net$/.test(name) ? `${folder}/${name}` : [],
  ),
);
const workers = [
  { in: "workers/session/main.ts", out: "session" },
  { in: join(engine, "browser-worker.js"), out: "browser-worker" },
];
const alias = {
  starhop: join(engine, "browser.js"),
  "session-loader": join(session, "session.js"),
};
const files = [
  ...(await bundle(PAGE, { conditions: ["site"] })),
  ...(await bundle(workers, { alias, tsconfigRaw: {}, define: { BOT_DELAY: botDelay } })),
  ...read(here, ["icon.svg"]),
  ...read(session, ["session.wasm"]),
  ...read(engine, ["starhop.wasm", ...networks]),
];

const template = readFileSync(join(here, "site/index.html"));
const installing = read(join(here, "site"), ["app.webmanifest", "icon-192.png", "icon-512.png"]);
const hash = createHash("sha256").update(template);
for (const [, contents] of [...files, ...installing]) hash.update(contents);
const release = `release-${hash.digest("hex").slice(0, 12)}/`;

// The standard game at every player count and level. Other networks are kept when first used.
const kept = files.map(([name]) => name).filter((name) => !/\d-\w+\.net$/.test(name));
const define = {
  RELEASE: JSON.stringify(release),
  KEPT: JSON.stringify([
    ...kept.map((name) => release + name),
    ...installing.map(([name]) => name),
  ]),
};
const service = [{ in: "workers/service/main.ts", out: "service-worker" }];

mkdirSync(site, { recursive: true });
for (const name of readdirSync(site)) {
  if (/^release-\w{12}$/.test(name)) rmSync(join(site, name), { recursive: true });
}
for (const [name, contents] of [
  ["index.html", String(template).replaceAll("RELEASE/", release)],
  ...installing,
  ...read(session, ["copyright.txt"]),
  ...(await bundle(service, { format: "iife", define })),
  ...files.map(([name, contents]) => [release + name, contents]),
]) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), contents);
}
