/** The keyboard. */

import { useLayoutEffect } from "preact/hooks";

import { dialog } from "../state/place";
import { digitOf } from "./cells";
import { cursor, extend, picked, pickOnly, toggle } from "./selection";

/** What a key does in a view, if anything. */
export type Keymap = (event: KeyboardEvent) => (() => unknown) | undefined;

/** A view's keys work wherever the focus is, but for a dialog or a field that takes keys of its own. */
export function useKeys(keymap: Keymap): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isInField = event.target instanceof Element && event.target.matches("textarea, select, input[type=text]");
      const action = isInField || dialog.value || event.defaultPrevented ? undefined : keymap(event);
      if (action) {
        event.preventDefault();
        action();
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

export function isPlain(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** Whether the focus is on no control, and so Space, Enter and the arrows are free for the view. */
export function isOnBoard({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("body, main, [role=gridcell]");
}

export function isErasure({ key }: KeyboardEvent): boolean {
  return ["Backspace", "Delete", "0", "."].includes(key);
}

/** Shift does not count where the keyboard needs it to type a digit at all. */
export function typedDigit(event: KeyboardEvent, size: number): { digit: number; isShifted: boolean } | undefined {
  const digit = digitOf(event.key) ?? digitOf(event.code.replace(/^Digit/, ""));
  if (!isPlain(event) || digit === undefined || digit > size) return undefined;
  return { digit, isShifted: event.shiftKey && !/\d/.test(event.key) };
}

export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!event.ctrlKey && !event.metaKey) return undefined;
  const key = event.key.toLowerCase();
  return key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" ? "undo" : undefined;
}

/** The keys that move about the grid and pick cells. */
export function navigation(event: KeyboardEvent, size: number, isGathering: boolean): ReturnType<Keymap> {
  const [row, col] = [Math.floor(cursor.value / size), cursor.value % size];
  const isInGrid = event.target instanceof Element && event.target.matches("[role=gridcell]");
  const goals: Record<string, [number, number] | undefined> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    // Elsewhere, these scroll the page.
    ...(isInGrid && { Home: [row, 0], End: [row, size - 1], PageUp: [0, col], PageDown: [size - 1, col] }),
  };
  const goal = isPlain(event) ? goals[event.key] : undefined;
  if (goal && event.shiftKey) {
    return () => {
      if (goal.some((line) => line < 0 || line >= size)) return;
      if (!picked.value.includes(cursor.value)) toggle(cursor.value);
      extend(goal[0] * size + goal[1]);
    };
  }
  if (goal) {
    const cell = ((goal[0] + size) % size) * size + ((goal[1] + size) % size);
    return isGathering ? () => (cursor.value = cell) : () => pickOnly(cell);
  }
  if (event.key === " " && isGathering) return () => toggle(cursor.value);
  return event.key === "Escape" ? () => (picked.value = []) : undefined;
}
