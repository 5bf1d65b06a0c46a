/** The list of a puzzle's constraints. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Description } from "#engine/desk/desk.js";

import { cellNamed } from "../board/cells";
import { picked } from "../board/selection";
import { Remove } from "./Remove";

export function Constraints({
  description: { constraints, size, uncaptioned },
}: {
  description: Description;
}): JSX.Element {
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
              <Remove name={name} from={uncaptioned} change={[[], { do: "remove", index }]} />
            </li>
          ))}
      </ul>
    </details>
  );
}
