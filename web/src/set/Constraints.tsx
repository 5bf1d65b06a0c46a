/** The list of a puzzle's constraints. */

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
