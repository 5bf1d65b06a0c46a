/** The problems whose search can be watched. A matrix or a packing can be replaced by one's own. */

import { signal } from "@preact/signals";

import type { Subject } from "#engine/search/search.js";

import type { Problem } from "../engine/search.worker";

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

export const subject = signal<Subject>("matrix");
export const texts = signal({ matrix: MATRIX, packing: PACKING });

export function watchOwn([kind, text]: Problem): void {
  [subject.value, texts.value] = [kind, { ...texts.value, [kind]: text }];
}
