/** The setter's words. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Description } from "#engine/desk/desk.js";

import { edits, editWords, type Field } from "./edits";

export function Caption({ description }: { description: Description }): JSX.Element {
  // Until it is left or undone, a field shows what was typed, and not what the library has trimmed.
  const [draft, setDraft] = useState<{ name: Field; text: string; redo: unknown }>();
  const { redo } = edits.value;
  const isUndone = redo.length > 0 && redo !== draft?.redo;
  const field = (name: Field): object => ({
    dir: "auto",
    value: draft?.name === name && !isUndone ? draft.text : description[name],
    onInput: ({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }) => {
      setDraft({ name, text, redo });
      void editWords(name, text);
    },
    onBlur: () => setDraft(undefined),
  });
  return (
    <details class="card">
      <summary>Title and rules text</summary>
      <div class="fields">
        <label class="field">
          Title
          <input type="text" {...field("title")} />
        </label>
        <label class="field">
          Author
          <input type="text" {...field("author")} />
        </label>
        <label class="field">
          Rules in words, which the solver does not read
          <textarea rows={4} {...field("rulesText")} />
        </label>
      </div>
    </details>
  );
}
