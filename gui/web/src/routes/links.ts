// Links that carry a secret after their #, where no server or proxy logs it.
import { signal } from "@preact/signals";
import { gameIdIn } from "../router";
import { http } from "./http";
import { browserKey, keepSecrets, replaceBrowserKey, secretsOf } from "./identity";

/** A seat link that would replace a secret, and so waits for the player's word. */
export const offeredSeat = signal<{ room: string; secret: string } | undefined>(undefined);

/**
 * Takes in `#owner=KEY`, `#host=SECRET` or `#seat=SECRET`, and clears it so that nobody shares it by
 * mistake. Says whether what the page has already loaded is out of date.
 */
export async function adoptLinkSecret(): Promise<boolean> {
  const [, kind, secret] = /^#(owner|host|seat)=([\w-]{22,64})\/?$/.exec(location.hash) ?? [];
  if (secret === undefined) return false;
  history.replaceState(null, "", location.pathname);
  const room = gameIdIn(location.pathname);
  if (kind === "host" && room) keepSecrets(room, { host_secret: secret });
  if (kind === "seat" && room) {
    if ((secretsOf(room).secret ?? secret) !== secret) {
      offeredSeat.value = { room, secret };
      return false;
    }
    keepSecrets(room, { secret });
  }
  if (kind === "owner" && secret !== browserKey()) {
    // Only the old key reaches this browser's games, so a false link must not replace it.
    await http.claimGames(secret);
    replaceBrowserKey(secret);
  }
  return true;
}
