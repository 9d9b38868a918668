// Links that carry a secret after their #, where no server or proxy logs it.
import { gameIdIn } from "../router";
import { http } from "./http";
import { browserKey, keepSecrets, replaceBrowserKey } from "./identity";

/** Takes in `#owner=KEY` or `#host=SECRET`, and clears it so that nobody shares it by mistake. */
export async function adoptLinkSecret(): Promise<boolean> {
  const [, kind, secret] = /^#(owner|host)=([\w-]{22,64})\/?$/.exec(location.hash) ?? [];
  if (secret === undefined) return false;
  history.replaceState(null, "", location.pathname);
  const room = gameIdIn(location.pathname);
  if (kind === "host" && room) keepSecrets(room, { host_secret: secret });
  if (kind === "owner" && secret !== browserKey()) {
    // Only the old key reaches this browser's games, so a false link must not replace it.
    await http.claimGames(secret);
    replaceBrowserKey(secret);
  }
  return true;
}
