import { signal } from "@preact/signals";
import { host } from "#host";

// Chat programs add a slash to a link.
const currentPath = () => host.currentPath().replace(/(.)\/+$/, "$1");

export const path = signal(currentPath());
addEventListener("popstate", () => (path.value = currentPath()));

/** For a link to the screen at `to`, such as "/learn". */
export const hrefOf = (to: string): string => host.hrefOf(to);

export function navigate(to: string): void {
  if (to !== host.currentPath()) history.pushState(null, "", hrefOf(to));
  path.value = currentPath();
}

export function pathOf(game: { id: string; room: boolean }): string {
  return `/${game.room ? "room" : "game"}/${game.id}`;
}

/** A link taken from a sentence may end in its full stop or bracket. */
export function gameIdIn(pathname: string): string | undefined {
  return /^\/(?:game|room)\/([\w-]+)/.exec(pathname)?.[1];
}

// A plain click on a link to another screen needs no new page.
addEventListener("click", (event) => {
  const own = `a[href^='${hrefOf("/")}']`;
  const link = event.target instanceof Element ? event.target.closest(own) : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.getAttribute("href")?.slice(hrefOf("").length) ?? "/");
});
