/** A setter's changes, and undoing them. */

import { computed, signal } from "@preact/signals";

import type { Edit } from "#engine/desk/desk.js";

import type { Change } from "../engine/desk.worker";
import { desk } from "../engine/lanes";
import { announce, notify } from "../state/notice";
import { shelved } from "../state/shelf";
import { change, fromShelf, isPlayed, newId, type Work, work, workOn } from "../state/work";

export type Field = "title" | "author" | "rulesText";

interface History {
  origin?: symbol | undefined;
  undo: Work[];
  redo: Work[];
  /** What the latest step was typed into. */
  field?: Field | undefined;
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

/** With `amends`, the step before is made longer, and no new one is begun. */
async function apply(current: Work, changes: Change[], amends = false): Promise<Work | undefined> {
  const puzzle = await desk.glance("edit", [current.puzzle, changes]);
  if (puzzle === current.puzzle) return undefined;
  const next = await workOn(puzzle, null);
  const { origin, undo } = edits.value;
  recorded.value = { origin, undo: amends ? undo : [...undo, current], redo: [] };
  return succeed(current, next);
}

/** `told` is for a screen reader. */
export function edit(told: string, cells: string[], action: Edit): Promise<boolean> {
  return editSeen(undefined, told, [[cells, action]]);
}

/** Makes changes that were worked out for the uncaptioned puzzle `seen`, unless that has changed since. */
export function editSeen(seen: string | undefined, told: string, changes: Change[]): Promise<boolean> {
  return change(async (current) => {
    const next =
      (seen ?? current.description.uncaptioned) === current.description.uncaptioned && (await apply(current, changes));
    if (next) announce(told);
    return next || undefined;
  });
}

const lastTyped = new Map<Field, string>();

/** All that is typed into one field in a row is one step. */
export function editWords(field: Field, text: string): Promise<boolean> {
  lastTyped.set(field, text);
  return change(async (current) => {
    // Keys can come faster than a large puzzle is rewritten, and only the last text matters.
    if (lastTyped.get(field) !== text) return undefined;
    const next = await apply(current, [[[], { do: "caption", [field]: text }]], edits.value.field === field);
    if (next) recorded.value = { ...recorded.value, field };
    return next;
  });
}

export function travel(way: "undo" | "redo"): Promise<boolean> {
  return change(async (current) => {
    const [history, back] = [edits.value, way === "undo" ? "redo" : "undo"] as const;
    const then = history[way].at(-1);
    if (!then) return undefined;
    // Another tab may have played on since.
    const kept = shelved(then.id);
    const next = kept?.puzzle === then.puzzle ? { ...(await fromShelf(kept)), origin: then.origin } : then;
    recorded.value = {
      ...history,
      [way]: history[way].slice(0, -1),
      [back]: [...history[back], current],
      field: undefined,
    };
    announce(way === "undo" ? "Undone" : "Redone");
    return succeed(current, next);
  });
}
