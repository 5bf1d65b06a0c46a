/** Whatever is typed, pasted, dropped or chosen as a file, on its way to the reader. */

import { batch, signal } from "@preact/signals";

import type { Entry, ReadOptions } from "#engine/desk/desk.js";

import { stage, watchOwn } from "../dance/subjects";
import { reader } from "../engine/lanes";
import { parseFragment } from "./address";
import { messageOf } from "./notice";
import { open, openAddress } from "./opening";
import { dialog, type View, view } from "./place";

/** Of a file with more records, only these are offered. */
export const MAX_RECORDS = 200;
const MAX_MEGABYTES = 64;

export type Intake =
  | { state: "reading"; stop: () => void }
  | { state: "refused"; error: string }
  | { state: "several"; entries: Entry[]; hasMore: boolean };

export const intake = signal<Intake | undefined>();
export const readOptions = signal<ReadOptions>({});

/** The present view, if that shows the puzzle at all. */
export function viewForPuzzle(): View {
  return view.value === "dance" && stage.value.subject !== "sudoku" ? "play" : view.value;
}

export function openEntry({ puzzle, game }: Extract<Entry, { puzzle: string }>): Promise<void> {
  return open(puzzle, game, game ? "play" : viewForPuzzle());
}

/** Opens a lone puzzle at once. A refusal, or a choice of puzzles, is shown in the dialog. */
export async function takeIn(input: string | File): Promise<void> {
  if (intake.value?.state === "reading") intake.value.stop();
  const controller = new AbortController();
  const stop = (): void => {
    controller.abort();
    intake.value = undefined;
  };
  intake.value = { state: "reading", stop };
  const outcome = await read(input, controller.signal).catch((error: unknown): Intake => {
    return { state: "refused", error: (typeof input === "string" ? "" : `${input.name}: `) + messageOf(error) };
  });
  if (controller.signal.aborted) return;
  batch(() => ([intake.value, dialog.value] = [outcome, outcome && "open"]));
}

async function read(input: string | File, signal: AbortSignal): Promise<Intake | undefined> {
  const blob = new Blob([input]);
  if (blob.size > MAX_MEGABYTES << 20) {
    throw new Error(
      `it is over ${MAX_MEGABYTES} MB, which is more than this page reads; the command line reads any size`,
    );
  }
  if (typeof input === "string") {
    const address = /^\S*#v=\S*$/.test(input.trim()) && parseFragment(input.trim().replace(/^[^#]*/, ""));
    if (address) return openAddress(address).then(() => undefined);
  } else if (/\.(dlx|pack)$/i.test(input.name)) {
    watchOwn([/pack$/i.test(input.name) ? "packing" : "matrix", await input.text()]);
    view.value = "dance";
    return undefined;
  }

  const bytes = new Uint8Array(await blob.arrayBuffer());
  const entries = await reader.call("read", [bytes, { ...readOptions.value, limit: MAX_RECORDS + 1 }], { signal });
  const [first] = entries;
  if (!first) throw new Error("there is no puzzle in it");
  if (entries.length > 1 && entries.some((entry) => "puzzle" in entry)) {
    return { state: "several", entries: entries.slice(0, MAX_RECORDS), hasMore: entries.length > MAX_RECORDS };
  }
  if ("error" in first) throw new Error(first.error);
  await openEntry(first);
  return undefined;
}

/** A paste or a drop anywhere opens what it brings, but for text that goes into a field. */
export function acceptPastesAndDrops(): void {
  const accept = (event: Event, data: DataTransfer | null): void => {
    const [file, ...others] = data?.files ?? [];
    const input = file ?? data?.getData("text/plain");
    const isInField = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
    if (!input || (isInField && !file)) return;
    event.preventDefault();
    if (others.length === 0) {
      void takeIn(input);
    } else {
      intake.value = {
        state: "refused",
        error: `the page opens one file at a time, and these are ${others.length + 1}`,
      };
      dialog.value = "open";
    }
  };
  addEventListener("paste", (event) => accept(event, event.clipboardData));
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
