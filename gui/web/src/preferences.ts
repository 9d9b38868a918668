import { computed, effect } from "@preact/signals";
import { remembered } from "./storage";
import { matching } from "./viewport";

export const playerName = remembered("name", "");
export const showHoleNames = remembered("hole-names", false);
/** Whether a board that several people share rotates to whoever must move. */
export const turnToMover = remembered("turn-to-mover", false);

const systemIsDark = matching("(prefers-color-scheme: dark)");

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
