/** The cells that are picked, in order, and the one that the keyboard is at. */

import { computed, effect, signal } from "@preact/signals";

import { work } from "../state/work";
import { cellName } from "./cells";

export const cursor = signal(0);
export const picked = signal<number[]>([]);

const origin = computed(() => work.value?.origin);
effect(() => {
  if (origin.value) [cursor.value, picked.value] = [0, []];
});

/** What a key or a button acts on: the picked cells, or else the cursor's. */
export function targets(size: number): string[] {
  return (picked.value.length > 0 ? picked.value : [cursor.value]).map((cell) => cellName(cell, size));
}

export function pickOnly(cell: number): void {
  [cursor.value, picked.value] = [cell, [cell]];
}

export function toggle(cell: number): void {
  const others = picked.value.filter((other) => other !== cell);
  [cursor.value, picked.value] = [cell, others.length < picked.value.length ? others : [...others, cell]];
}

/** Goes on to a cell. A step back along the way takes the last one out again. */
export function extend(cell: number): void {
  cursor.value = cell;
  if (picked.value.at(-2) === cell) picked.value = picked.value.slice(0, -1);
  else if (!picked.value.includes(cell)) picked.value = [...picked.value, cell];
}
