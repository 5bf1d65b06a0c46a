/** The problems whose search can be watched. A matrix or a packing can be replaced by one's own. */

import { signal } from "@preact/signals";

import type { Subject } from "#engine/search/search.js";

import type { Problem } from "../engine/search.worker";
import { recall, store } from "../state/storage";

const MATRIX = `| The first line names the items, and each other line is an option.
A B C D E F
A D
A B F
B C
C E
B E F
D E
C D F
A E
`;

const PACKING = `// Five pieces, which may be turned and flipped.
board 4x5

piece L
###
#..

piece T
###
.#.

piece P
###
##.

piece S
.##
##.

piece V
##
#.
`;

interface Stage {
  subject: Subject;
  /** The user's own problems. */
  matrix?: string;
  packing?: string;
}

export const stage = signal<Stage>({ subject: "matrix", ...recall("dance") });

export function problemOf({ subject, matrix = MATRIX, packing = PACKING }: Stage, sudoku: string): Problem {
  return [subject, { matrix, packing, sudoku }[subject]];
}

export function watch(change: Stage): void {
  stage.value = { ...stage.value, ...change };
  store("dance", stage.value);
}

/** An empty text brings the page's own problem back. */
export function watchOwn([subject, text]: Problem): void {
  watch({ subject, [subject]: text.trim() ? text : undefined });
}
