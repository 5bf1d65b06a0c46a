/** Puzzles for the tests. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./programs";

export function file(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

export const PUZZLE = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7";
export const SOLUTION = "678153294913427685542896731157268349384971526296345178469712853735689412821534967";
/** It has four solutions, and all its cells but the last eight are given. */
export const LOOSE = "12343412........";
export const EMPTY = ".".repeat(81);

/** An f-puzzles document with an empty grid. */
export function blank(size: number, fields: object = {}): string {
  const grid = Array.from({ length: size }, () => Array.from({ length: size }, () => ({})));
  return JSON.stringify({ size, grid, ...fields });
}
