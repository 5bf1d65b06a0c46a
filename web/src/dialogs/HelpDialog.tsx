/** The keys, and what the page is. */

import type { JSX } from "preact";

import { Dialog } from "./Dialog";

const KEYS = {
  "On the grid": {
    Arrows: "Move. With Shift, or by dragging, pick several cells",
    "1 to 9, A to P": "Write a digit",
    "Delete, 0": "Erase",
    "Ctrl+Z, Ctrl+Y": "Undo, redo",
    Escape: "Unpick all cells",
  },
  Playing: {
    Space: "Switch between entries and notes. Shift with a digit does so for once",
    "?": "A hint, and again for more of it. Enter takes the step",
  },
  "Setting a shape": {
    Space: "Pick a cell, or unpick it",
    Digits: "Its sum or number",
    "Enter, Delete": "Add it; erase those of its kind on the picked cells",
  },
  "Explanations and the dance": {
    "Left, Right": "Go a step back, or on",
  },
};

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title="Help">
      <p>
        pavane plays, sets and explains Sudoku from 4×4 to 25×25, with killers, lines, dots and more. It runs in your
        browser, which also keeps your work. Nothing is sent anywhere.
      </p>
      {Object.entries(KEYS).map(([where, keys]) => (
        <>
          <h3>{where}</h3>
          <dl class="keys">
            {Object.entries(keys).map(([key, effect]) => (
              <>
                <dt>{key}</dt>
                <dd>{effect}</dd>
              </>
            ))}
          </dl>
        </>
      ))}
    </Dialog>
  );
}
