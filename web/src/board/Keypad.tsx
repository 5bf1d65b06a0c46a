/** A button for each digit. */

import type { JSX } from "preact";

import { range, symbolOf } from "./cells";

interface Props {
  size: number;
  isSmall?: boolean;
  onDigit: (digit: number) => void;
}

/** A click leaves the focus on the grid, so that the arrow keys go on working. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Keypad({ size, isSmall = false, onDigit }: Props): JSX.Element {
  const columns = Math.ceil(size / Math.ceil(size / 9));
  return (
    <div class={isSmall ? "keypad small" : "keypad"} role="group" aria-label="Digits" style={{ "--columns": columns }}>
      {range(size).map((index) => (
        <button onMouseDown={keepFocus} onClick={() => onDigit(index + 1)}>
          {symbolOf(index + 1)}
        </button>
      ))}
    </div>
  );
}
