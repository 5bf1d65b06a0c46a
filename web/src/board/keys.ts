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

/** Moves about the grid and picks cells. It tells whether the key was one for that. */
export function navigate(event: KeyboardEvent, size: number, isGathering: boolean): boolean {
  const [row, col] = [Math.floor(cursor.value / size), cursor.value % size];
  const goals: Record<string, [number, number] | undefined> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [row, 0],
    End: [row, size - 1],
    PageUp: [0, col],
    PageDown: [size - 1, col],
  };
  const goal = isPlain(event) ? goals[event.key] : undefined;
  if (goal && event.shiftKey) {
    if (goal.some((line) => line < 0 || line >= size)) return true;
    if (!picked.value.includes(cursor.value)) toggle(cursor.value);
    extend(goal[0] * size + goal[1]);
  } else if (goal) {
    const cell = ((goal[0] + size) % size) * size + ((goal[1] + size) % size);
    if (isGathering) cursor.value = cell;
    else pickOnly(cell);
  } else if (event.key === " " && isGathering) {
    toggle(cursor.value);
  } else if (event.key === "Escape") {
    picked.value = [];
  } else {
    return false;
  }
  return true;
}
