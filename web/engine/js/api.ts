/** The public names of the npm package. Whatever a release has here stays for good. */

// The module's types need this, whatever a user's own settings.
/// <reference lib="esnext.disposable" preserve="true" />

import * as search from "#search";
import type { Entry, Limits, ReadOptions, Status } from "#search";

export { generate } from "#search";
export type {
  Candidate,
  Count,
  Diagnosis,
  Entry,
  Estimate,
  Generated,
  GenerateOptions,
  Lesson,
  Level,
  Limits,
  NamedRule,
  Parts,
  Rating,
  ReadOptions,
  Status,
  Step,
} from "#search";

/** The module would take anything else for a string, and read past its memory. */
function expectText(name: string, value: unknown): void {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
}

function takingPuzzle<Call extends (puzzle: string, ...rest: never[]) => unknown>(call: Call): Call {
  const checked = (puzzle: string, ...rest: never[]): unknown => {
    expectText("the puzzle", puzzle);
    return call(puzzle, ...rest);
  };
  return checked as Call;
}

export const candidates: typeof search.candidates = takingPuzzle(search.candidates);
export const count: typeof search.count = takingPuzzle(search.count);
export const diagnose: typeof search.diagnose = takingPuzzle(search.diagnose);
export const estimate: typeof search.estimate = takingPuzzle(search.estimate);
export const explain: typeof search.explain = takingPuzzle(search.explain);
export const hint: typeof search.hint = takingPuzzle(search.hint);
export const rate: typeof search.rate = takingPuzzle(search.rate);
export const solve: typeof search.solve = takingPuzzle(search.solve);
export const svg: typeof search.svg = takingPuzzle(search.svg);

export const convert: typeof search.convert = takingPuzzle((puzzle, format) => {
  expectText("the format", format);
  return search.convert(puzzle, format);
});

export const pdf: typeof search.pdf = takingPuzzle((puzzle, paper) => {
  expectText("the paper", paper ?? "");
  return search.pdf(puzzle, paper);
});

function statusNamed(solutions: number): Status {
  return solutions === 0 ? "unsolvable" : solutions === 1 ? "unique" : "multiple";
}

/** Whether a puzzle has no solution, one, or several. */
export function check(puzzle: string, limits?: Limits): Status {
  expectText("the puzzle", puzzle);
  return statusNamed(search.status(puzzle, limits));
}

/** `check` for each puzzle, about twice as fast as a loop. A timeout is for all together. */
export function checkMany(puzzles: readonly string[], limits?: Limits): Status[] {
  const misfit = puzzles.findIndex((puzzle) => typeof puzzle !== "string" || puzzle.includes("\0"));
  if (misfit >= 0) {
    throw new TypeError(`puzzles[${misfit}] is not text`);
  }
  return puzzles.length === 0 ? [] : Array.from(search.statuses(puzzles.join("\0"), limits), statusNamed);
}

/** The records of a text or a file in any format. One that cannot be read has an error in its place. */
export function read(input: string | Uint8Array, options?: ReadOptions): Entry[] {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  if (!(bytes instanceof Uint8Array)) throw new TypeError("the input must be a string or a Uint8Array");
  return search.read(bytes, options);
}
