import { signal } from "@preact/signals";

export const path = signal(location.pathname);
addEventListener("popstate", () => (path.value = location.pathname));

export function navigate(to: string): void {
  if (to !== location.pathname) history.pushState(null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

export function pathOf(game: { id: string; room: boolean }): string {
  return `/${game.room ? "room" : "game"}/${game.id}`;
}

export function gameIdIn(pathname: string): string | undefined {
  return /^\/(?:game|room)\/([\w-]+)\/?$/.exec(pathname)?.[1];
}

// A plain click on a link to another screen needs no new page.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href^='/']") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.getAttribute("href") ?? "/");
});
