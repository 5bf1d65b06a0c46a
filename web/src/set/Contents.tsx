/** What a puzzle has besides its clues: its constraints, and the setter's words. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Description } from "#engine/desk/desk.js";

import { cellNamed } from "../board/cells";
import { picked } from "../board/selection";
import { edit } from "./edits";

export function Constraints({ description: { constraints, size } }: { description: Description }): JSX.Element {
  // There may be thousands, so they are listed only on request.
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Constraints ({constraints.length})</summary>
      <ul class="list" aria-label="Constraints">
        {isOpen &&
          constraints.map(({ name, cells }, index) => (
            <li>
              <button
                class="link"
                title="Pick its cells"
                onClick={() => (picked.value = cells.map((cell) => cellNamed(cell, size)))}
              >
                {name}
              </button>
              <button
                aria-label={`Remove ${name}`}
                onClick={() => void edit(`Removed ${name}`, [[], { do: "remove", index }])}
              >
                Remove
              </button>
            </li>
          ))}
      </ul>
    </details>
  );
}

/** The fields are the browser's while they are typed in, so that the answers that arrive meanwhile do not reset them. */
export function Caption({ description: { title, author, rulesText } }: { description: Description }): JSX.Element {
  const save = (form: HTMLFormElement): void => {
    const text = (name: string): string => (form.elements.namedItem(name) as HTMLInputElement).value;
    void edit("Saved", [[], { do: "caption", title: text("title"), author: text("author"), rulesText: text("rules") }]);
  };
  return (
    <details class="card">
      <summary>Title and rules text</summary>
      <form
        class="fields"
        onChange={({ currentTarget }) => save(currentTarget)}
        onSubmit={(event) => event.preventDefault()}
      >
        <label class="field">
          Title
          <input key={title} type="text" name="title" dir="auto" defaultValue={title} />
        </label>
        <label class="field">
          Author
          <input key={author} type="text" name="author" dir="auto" defaultValue={author} />
        </label>
        <label class="field">
          Rules in words, which the solver does not read
          <textarea key={rulesText} name="rules" dir="auto" rows={4} defaultValue={rulesText} />
        </label>
      </form>
    </details>
  );
}
