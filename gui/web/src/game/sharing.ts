// A game or a position in a link: #open=1.DATA, where 1 is the version, and DATA is PGN, deflated
// and in base64url. A fragment never leaves the browser.
import { http } from "../routes/http";
import type { Rules } from "../routes/types";
import { hrefOf, path } from "../router";
import { enterRestored } from "./start";

const LONGEST_LINK = 16_000;
const LARGEST_PGN = 256 * 1024;
const DAMAGED = "This link is damaged, or was cut short.";

export function pgnOfPosition(fen: string, rules: Rules): Blob {
  const named = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  return new Blob([`[Rules "${named.join(" ")}"]\n[FEN "${fen.replace(/\s+/g, " ")}"]\n*\n`]);
}

export async function linkTo(pgn: Blob, base = location.origin): Promise<string> {
  const packed = pgn.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const link = new URL(hrefOf("/"), base + location.pathname);
  link.hash = `open=1.${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (link.href.length > LONGEST_LINK || pgn.size > LARGEST_PGN) {
    throw new Error("This game is too long for a link of 16,000 characters. Save it to a file.");
  }
  return link.href;
}

async function unpacked(data: string): Promise<Blob> {
  const text = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
  // Deflate gains a thousandfold at most, so the longest link stays within 12 MB.
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).blob();
}

/** If the address holds a game, opens a copy of it. */
export async function openSharedLink(): Promise<void> {
  if (!location.hash.startsWith("#open=")) return;
  const { hash } = location;
  // Or a reload, and Back, would make another copy.
  history.replaceState(null, "", hrefOf("/"));
  path.value = "/";
  if (hash.length > LONGEST_LINK) throw new Error("A link may have 16,000 characters at most.");
  const [, version, data = ""] = /^#open=(\d+)\.([\w-]*)/.exec(hash) ?? [];
  if (Number(version) > 1) throw new Error("This link is from a newer Starhop.");
  const pgn = await unpacked(data).catch(() => undefined);
  if (!pgn || pgn.size > LARGEST_PGN) throw new Error(DAMAGED);
  await enterRestored(await http.importGame(pgn, 1));
}
