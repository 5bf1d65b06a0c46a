/** A setter's changes, and undoing them. */

import { computed, signal } from "@preact/signals";

import type { Change } from "../engine/desk.worker";
import { desk } from "../engine/lanes";
import { announce, notify } from "../state/notice";
import { change, isPlayed, newId, type Work, work, workOn } from "../state/work";

interface History {
  origin?: symbol | undefined;
  undo: Work[];
  redo: Work[];
}

const recorded = signal<History>({ undo: [], redo: [] });

/** Opening another puzzle begins a new one. */
export const edits = computed((): History => {
  const origin = work.value?.origin;
  return recorded.value.origin === origin ? recorded.value : { origin, undo: [], redo: [] };
});

/** A game keeps its place on the shelf, and so a puzzle that has one is changed as a copy. */
function succeed(current: Work, next: Work): Work {
  if (isPlayed(next)) return next;
  if (isPlayed(current)) notify("The game that you had begun is kept under Open.");
  return { ...next, origin: current.origin, id: isPlayed(current) ? newId() : current.id };
}

/** Makes the changes as one step. `told` is for a screen reader. */
export function edit(told: string, ...changes: Change[]): Promise<boolean> {
  return change(async (current) => {
    const puzzle = await desk.glance("edit", [current.puzzle, changes]);
    if (puzzle === current.puzzle) return undefined;
    const next = await workOn(puzzle, null);
    recorded.value = { ...edits.value, undo: [...edits.value.undo, current], redo: [] };
    announce(told);
    return succeed(current, next);
  });
}

export function travel(way: "undo" | "redo"): Promise<boolean> {
  return change((current) => {
    const [history, back] = [edits.value, way === "undo" ? "redo" : "undo"] as const;
    const next = history[way].at(-1);
    if (!next) return undefined;
    recorded.value = { ...history, [way]: history[way].slice(0, -1), [back]: [...history[back], current] };
    announce(way === "undo" ? "Undone" : "Redone");
    return succeed(current, next);
  });
}
