/** Choices that last from one visit to the next. */

import { computed, effect, signal } from "@preact/signals";

import type { Theme } from "#engine/desk/desk.js";

import { recall, store } from "./storage";

interface Settings {
  /** With none, it is the system's. */
  theme: Theme | null;
  showsTrueCandidates: boolean;
  /** Whether a setter's cursor goes to the next cell after each clue. */
  movesOn: boolean;
}

export const settings = signal<Settings>({
  theme: null,
  showsTrueCandidates: true,
  movesOn: false,
  ...recall("settings"),
});

export function choose(choice: Partial<Settings>): void {
  settings.value = { ...settings.value, ...choice };
  store("settings", settings.value);
}

const darkness = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = signal<Theme>(darkness.matches ? "dark" : "light");
darkness.onchange = () => (systemTheme.value = darkness.matches ? "dark" : "light");

export const theme = computed(() => settings.value.theme ?? systemTheme.value);
effect(() => void (document.documentElement.dataset.theme = theme.value));

/** Going back to the system's theme follows the system again. */
export function switchTheme(): void {
  const other = theme.value === "dark" ? "light" : "dark";
  choose({ theme: other === systemTheme.value ? null : other });
}
