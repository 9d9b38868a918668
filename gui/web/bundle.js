// What the server's page and the static site are both bundled with.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const here = fileURLToPath(new URL(".", import.meta.url));

export const PAGE = [
  { in: "src/main.tsx", out: "app" },
  { in: "styles/app.css", out: "app" },
];

/** Each file's name and contents. */
export async function bundle(entryPoints, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: here,
    entryPoints,
    outdir: "/",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    write: false,
    logLevel: "warning",
    ...options,
  });
  return outputFiles.map(({ path, contents }) => [path.slice(1), contents]);
}
