/** The button beside a listed clue or rule. */

import type { JSX } from "preact";

import type { Change } from "../engine/desk.worker";
import { editSeen } from "./edits";

/** The next in the list takes the place of what goes, and must not go too on a double click. */
export function Remove({ name, from, change }: { name: string; from: string; change: Change }): JSX.Element {
  return (
    <button
      aria-label={`Remove ${name}`}
      onClick={({ detail: clicks }) => {
        if (clicks <= 1) void editSeen(from, `Removed ${name}`, [change]);
      }}
    >
      Remove
    </button>
  );
}
