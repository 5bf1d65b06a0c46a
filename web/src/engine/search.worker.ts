/** Answers all that can take long. Each call names all that it needs, so that a new worker can take it. */

import * as search from "#engine/search/search.js";

import { check } from "../../engine/js/api";
import { onProgress, serve } from "./protocol";

/** Keeps the latest thing that was made, for the calls that go on with it. */
function latest<Args extends unknown[], T extends { free(): void }>(make: (...args: Args) => T): (...args: Args) => T {
  let kept: { args: Args; made: T } | undefined;
  return (...args) => {
    if (!kept?.args.every((arg, index) => arg === args[index])) {
      const made = make(...args);
      kept?.made.free();
      kept = { args, made };
    }
    return kept.made;
  };
}

export type Course = [position: string, isWhole: boolean];
export type Problem = [subject: search.Subject, text: string];

const tuition = latest((...course: Course) => new search.Tuition(...course));
const dance = latest((...problem: Problem) => new search.Dance(...problem));
const limits = { onProgress };

const api = {
  check: (puzzle: string) => check(puzzle, limits),
  candidates: (puzzle: string) => search.candidates(puzzle, limits),
  count: (puzzle: string, timeout: number) => search.count(puzzle, { timeout, onProgress }),
  decidingClues: (puzzle: string) => search.decidingClues(puzzle, limits),
  diagnose: (puzzle: string) => search.diagnose(puzzle, limits),
  estimate: (puzzle: string) => search.estimate(puzzle, limits),
  generate: (options: search.GenerateOptions) => search.generate(options, limits),
  rate: (puzzle: string) => search.rate(puzzle, limits),

  svg: search.svg,
  pdf: search.pdf,
  pdfLacks: search.pdfLacks,

  lesson: (course: Course) => tuition(...course).lesson(),
  slide: (course: Course, index: number, theme: search.Theme) => tuition(...course).slide(index, theme),
  take: (course: Course, game: string, count: number) => tuition(...course).take(game, count),

  matrix: (problem: Problem) => dance(...problem).matrix(),
  seek: (problem: Problem, step: number, theme: search.Theme) => dance(...problem).seek(step, theme),
  coverAfter: (problem: Problem, step: number, theme: search.Theme) => dance(...problem).coverAfter(step, theme),
};

export type SearchApi = typeof api;

serve(api, search.initSync);
