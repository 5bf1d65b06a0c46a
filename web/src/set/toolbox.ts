/** The tool in a setter's hand, and using it on the picked cells. */

import { batch, signal } from "@preact/signals";

import { symbolOf } from "../board/cells";
import { cursor, picked, pickOnly, targets } from "../board/selection";
import { messageOf, notify } from "../state/notice";
import { settings } from "../state/settings";
import { edit } from "./edits";
import { parseValue, type Tool, TOOLS } from "./tools";

export type Group = "Clues" | keyof typeof TOOLS | "Grid";

export const group = signal<Group>("Clues");
/** With none, digits are clues. */
export const tool = signal<Tool | undefined>();
export const typed = signal("");

export function takeGroup(taken: Group): void {
  batch(() => {
    group.value = taken;
    takeTool(taken === "Clues" || taken === "Grid" ? undefined : TOOLS[taken][0]);
    // One cell is where the last clue went. Several were picked for a shape.
    if (picked.value.length === 1) picked.value = [];
  });
}

export function takeTool(taken: Tool | undefined): void {
  [tool.value, typed.value] = [taken, ""];
}

export function writeClue(digit: number | null, size: number, mayMoveOn = true): void {
  const cells = targets(size);
  void edit(`${digit ? `Clue ${symbolOf(digit)} in` : "Erased"} ${cells.join(" ")}`, cells, { do: "clue", digit });
  if (mayMoveOn && settings.value.movesOn && cells.length === 1) pickOnly((cursor.value + 1) % size ** 2);
}

/** The cells are let go at once, for the next shape, and are picked again if this one is refused. */
export async function addShape({ name, value, add, isStroke }: Tool, size: number): Promise<void> {
  const [cells, before] = [targets(size), { picked: picked.value, typed: typed.value }];
  try {
    const done = edit(`${name} added`, cells, add(parseValue(typed.value, value)));
    [picked.value, typed.value] = [[], isStroke ? typed.value : ""];
    if (!(await done) && picked.value.length === 0) [picked.value, typed.value] = [before.picked, before.typed];
  } catch (error) {
    notify(messageOf(error));
  }
}

export function eraseShape({ name, erase }: Tool, size: number): void {
  void edit(`${name} erased`, targets(size), erase);
  picked.value = [];
}
