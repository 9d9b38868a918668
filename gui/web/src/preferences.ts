import { computed, effect, signal } from "@preact/signals";
import { remembered } from "./storage";

export const playerName = remembered("name", "");
export const showHoleNames = remembered("hole-names", false);
/** Whether a board that several people share turns to whoever must move. */
export const turnToMover = remembered("turn-to-mover", false);

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => (systemIsDark.value = darkQuery.matches));

const theme = remembered<"system" | "light" | "dark">("theme", "system");
export const isDark = computed(() =>
  theme.value === "system" ? systemIsDark.value : theme.value === "dark",
);

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const dark = !isDark.value;
  theme.value = dark === systemIsDark.value ? "system" : dark ? "dark" : "light";
}

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
