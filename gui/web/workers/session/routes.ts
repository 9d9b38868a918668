// The routes of docs/routes.md that the site has. Those that need the rules go to the module.
import type { GamesPage, Setup, Summary } from "../../src/routes/types";
import { backUp, LARGEST_BACKUP, restore } from "./backup";
import type { Call } from "./effects";
import type { Saved, Store } from "./store";

export interface Services {
  store: Store;
  call(call: Call, body?: Uint8Array): Promise<string>;
  remove(game: string): Promise<void>;
}

const MOST_LISTED = 200;

/** As UTF-8, if a byte-order mark says that it is UTF-16. */
async function bytesOf(body: string | Blob = ""): Promise<Uint8Array> {
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  if (!encoding) return bytes;
  try {
    return new TextEncoder().encode(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new Error("the text is marked as UTF-16, but is damaged or cut short");
  }
}

function pageOf(all: Summary[], query: URLSearchParams): GamesPage {
  const keyOf = ({ updated, id }: Summary) => `${String(updated).padStart(16, "0")}.${id}`;
  const after = query.get("after") ?? "";
  const limit = Math.min(Number(query.get("limit") ?? MOST_LISTED), MOST_LISTED);
  const wanted = all
    .filter((game) => after === "" || keyOf(game) < after)
    .filter(({ phase }) => query.get("unfinished") !== "true" || phase !== "over")
    .sort((a, b) => (keyOf(a) < keyOf(b) ? 1 : -1));
  const last = wanted.length > limit ? wanted[limit - 1] : undefined;
  return { games: wanted.slice(0, limit), next: last && keyOf(last) };
}

export async function answer(
  services: Services,
  { method, route, body }: { method: string; route: string; body?: string | Blob },
): Promise<string> {
  const { store } = services;
  const [path = "", search] = route.split("?");
  const query = new URLSearchParams(search);
  const game = /^games\/([^/]+)/.exec(path)?.[1] ?? "";
  const onGame = async (name: Call["route"]) =>
    services.call({ route: name, game, stored: await store.get(game) }, await bytesOf(body));

  switch (`${method} ${path.replace(/^games\/[^/]+/, "games/*")}`) {
    case "GET setup": {
      const setup = JSON.parse(await services.call({ route: "setup" })) as Setup;
      setup.limits.backup_bytes = LARGEST_BACKUP;
      return JSON.stringify(setup);
    }
    case "POST position":
      return services.call({ route: "position" }, await bytesOf(body));
    case "POST games":
      return services.call({ route: "new" }, await bytesOf(body));
    case "POST import": {
      const number = Math.min(Math.trunc(Number(query.get("game") ?? 1)) || 0, 1e9);
      return services.call({ route: "import", number }, await bytesOf(body));
    }
    case "GET games":
      return JSON.stringify(pageOf(await store.summaries(), query));
    case "GET joined":
      return JSON.stringify({ games: [] });
    case "GET games/*":
      return onGame("state");
    case "GET games/*/pgn":
      return onGame("pgn");
    case "POST games/*/copy":
      return onGame("copy");
    case "DELETE games/*":
      await services.remove(game);
      return "{}";
    case "GET backup":
      return backUp(store);
    case "POST backup": {
      const check = async (stored: object) => {
        const text = new TextEncoder().encode(JSON.stringify(stored));
        return JSON.parse(await services.call({ route: "check" }, text)) as Saved;
      };
      return JSON.stringify(await restore(store, await bytesOf(body), check));
    }
    default:
      throw new Error("that needs a server");
  }
}
