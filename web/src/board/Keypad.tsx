/** A button for each digit. */

import type { JSX } from "preact";

import type { Content } from "#engine/desk/desk.js";

import { range, symbolOf } from "./cells";
import { cursor, picked } from "./selection";

interface Props {
  size: number;
  cells: Content[];
  isSmall?: boolean;
  onDigit: (digit: number) => void;
}

/** A click leaves the focus on the grid, so that the arrow keys go on working. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Keypad({ size, cells, isSmall = false, onDigit }: Props): JSX.Element {
  // A cell's small digits are hard to read on a phone, and so their keys show them too.
  const marks = picked.value.length === 1 ? cells[cursor.value]?.marks : [];
  const columns = Math.ceil(size / Math.ceil(size / 9));
  return (
    <div class={isSmall ? "keypad small" : "keypad"} role="group" aria-label="Digits" style={{ "--columns": columns }}>
      {range(size).map((index) => (
        <button
          class={marks?.includes(index + 1) ? "marked" : undefined}
          onMouseDown={keepFocus}
          onClick={() => onDigit(index + 1)}
        >
          {symbolOf(index + 1)}
        </button>
      ))}
    </div>
  );
}
