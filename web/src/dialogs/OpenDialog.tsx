/** Getting a puzzle in: from text or a file, an example, or earlier work. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { Entry, ReadOptions } from "#engine/desk/desk.js";

import { Action, Select } from "../parts/controls";
import { Busy, Refusal } from "../parts/Pending";
import { type Example, EXAMPLES, exampleText } from "../state/examples";
import { intake, MAX_RECORDS, openEntry, readOptions, takeIn, viewForPuzzle } from "../state/intake";
import { messageOf } from "../state/notice";
import { openAddress, reopen } from "../state/opening";
import { dialog } from "../state/place";
import { shelf, unshelve } from "../state/shelf";
import { Dialog } from "./Dialog";

const SYMBOLS: [ReadOptions["symbols"], string][] = [
  [undefined, "Found from the text"],
  ["1-9A-P", "1 to 9, then letters"],
  ["0-9A-F", "0 to 9, then letters"],
  ["A-Y", "Letters"],
  ["numbers", "Numbers, split by spaces"],
  ["commas", "Numbers, split by commas"],
];

/** It outlasts the dialog, which a slip of the finger closes. */
const typed = signal("");

function refuse(error: unknown): void {
  intake.value = { state: "refused", error: messageOf(error) };
}

export function OpenDialog(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const outcome = intake.value;
  useEffect(() => () => (intake.value?.state === "reading" ? intake.value.stop() : (intake.value = undefined)), []);

  const submit = (event: Event): void => {
    event.preventDefault();
    void takeIn(typed.value).then(() => {
      if (!dialog.value) typed.value = "";
    });
  };
  const takeFile = (input: HTMLInputElement): void => {
    if (input.files?.[0]) void takeIn(input.files[0]);
    // Or the same file, once it is mended, would be no change.
    input.value = "";
  };
  const openExample = (name: Example): Promise<void> =>
    openAddress({ payload: exampleText(name), view: name === "broken" ? "set" : viewForPuzzle() });

  return (
    <Dialog title="Open a puzzle">
      <form class="fields" onSubmit={submit}>
        <label class="field">
          A line of digits, a grid, an f-puzzles or SudokuPad link, or a saved game
          <textarea
            value={typed.value}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            class="code"
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            autofocus
          />
        </label>
        <div class="row">
          <button class="primary">Open</button>
          <button type="button" onClick={() => chooser.current?.click()}>
            Choose a file
          </button>
          <input ref={chooser} type="file" hidden onChange={({ currentTarget }) => takeFile(currentTarget)} />
          <span class="quiet">Or paste or drop it anywhere on the page.</span>
        </div>
        {outcome?.state === "reading" && <Busy doing="Reading" onStop={outcome.stop} />}
        {outcome?.state === "refused" && <Refusal message={outcome.error} />}
        <Options />
      </form>
      {outcome?.state === "several" ? (
        <Records {...outcome} />
      ) : (
        <>
          <h3>Examples</h3>
          <div class="chips">
            {EXAMPLES.map(({ name, title }) => (
              <button onClick={() => void openExample(name).catch(refuse)}>{title}</button>
            ))}
          </div>
          <Shelf />
        </>
      )}
    </Dialog>
  );
}

/** The reader's messages name these by the command line's flags. */
function Options(): JSX.Element {
  const { symbols, column } = readOptions.value;
  const set = (options: { [Name in keyof ReadOptions]: ReadOptions[Name] | undefined }): void => {
    const given = Object.entries({ ...readOptions.value, ...options }).filter(([, value]) => value);
    readOptions.value = Object.fromEntries(given);
  };
  return (
    <details>
      <summary>How to read it</summary>
      <div class="columns">
        <Select
          label="Notation (--symbols)"
          options={SYMBOLS}
          value={symbols}
          onChange={(symbols) => set({ symbols })}
        />
        <label class="field">
          CSV column or JSON field (--column)
          <input
            type="text"
            value={column ?? ""}
            onInput={({ currentTarget }) => set({ column: currentTarget.value })}
          />
        </label>
      </div>
    </details>
  );
}

function Records({ entries, hasMore }: { entries: Entry[]; hasMore: boolean }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [entries]);
  return (
    <>
      <h3 tabIndex={-1} ref={heading}>
        {hasMore ? `Pick one of its first ${MAX_RECORDS} records` : `Pick one of its ${entries.length} records`}
      </h3>
      <ul class="list" aria-label="Records">
        {entries.map((entry) => (
          <li>
            {"error" in entry ? (
              <span class="refusal">{entry.error}</span>
            ) : (
              <button class="link" onClick={() => void openEntry(entry).catch(refuse)}>
                Line {entry.line}:{" "}
                <bdi>{entry.title ?? (entry.puzzle.startsWith("{") ? "a variant" : entry.puzzle)}</bdi>
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Shelf(): JSX.Element | null {
  const [all, setAll] = useState(shelf);
  const remove = (id: string, title: string): void => {
    if (confirm(`Remove “${title}” from this browser for good?`)) unshelve(id);
    setAll(shelf());
  };
  return all.length === 0 ? null : (
    <>
      <h3>Your work in this browser</h3>
      <ul class="list" aria-label="Your work">
        {all.map((kept) => {
          const title = kept.title || "Sudoku";
          return (
            <li key={kept.id}>
              <button class="link" onClick={() => void reopen(kept).catch(refuse)}>
                <bdi>{title}</bdi>{" "}
                <span class="quiet">
                  {kept.summary} ·{" "}
                  {new Date(kept.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
                </span>
              </button>
              <Action icon="close" label={`Remove ${title}`} isBare onClick={() => remove(kept.id, title)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
