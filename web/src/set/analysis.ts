/** What is found out about a puzzle after each change. Each answer decides what is asked next. */

import { useState } from "preact/hooks";

import type { Marks } from "#engine/desk/desk.js";
import type { Count, Diagnosis, Estimate, Rating, Status } from "#engine/search/search.js";

import { type Inquiry, useInquiry } from "../engine/inquiry";
import { checker, counter } from "../engine/lanes";
import { settings } from "../state/settings";

/** A count that takes longer gives way to an estimate, unless the setter asks for all of it. */
const SECONDS_TO_COUNT = 1;

export interface Analysis {
  verdict: Inquiry<Status>;
  diagnosis: Inquiry<Diagnosis>;
  candidates: Inquiry<number[][]>;
  deciding: Inquiry<number[][]>;
  rating: Inquiry<Rating>;
  count: Inquiry<Count>;
  estimate: Inquiry<Estimate>;
  fullCount: Inquiry<Count>;
  countAll: () => void;
}

export function useAnalysis(puzzle: string): Analysis {
  const verdict = useInquiry((task) => checker.call("check", [puzzle], task), [puzzle]);
  const status = verdict.value;

  const diagnosis = useInquiry(status === "unsolvable" && ((task) => checker.call("diagnose", [puzzle], task)), [
    puzzle,
  ]);
  const wantsCandidates = settings.value.showsTrueCandidates && status !== undefined && status !== "unsolvable";
  const candidates = useInquiry(wantsCandidates && ((task) => checker.call("candidates", [puzzle], task)), [puzzle]);
  const wantsDeciding = status === "multiple" && candidates.state === "done";
  const deciding = useInquiry(wantsDeciding && ((task) => checker.call("decidingClues", [puzzle], task)), [puzzle]);

  const rating = useInquiry(status === "unique" && ((task) => counter.call("rate", [puzzle], task)), [puzzle]);
  const count = useInquiry(
    status === "multiple" && ((task) => counter.call("count", [puzzle, SECONDS_TO_COUNT], task)),
    [puzzle],
  );
  const [toCountAll, setToCountAll] = useState<string>();
  const [isShort, wantsAll] = [count.value?.exact === false, toCountAll === puzzle];
  const fullCount = useInquiry(isShort && wantsAll && ((task) => counter.call("count", [puzzle, Infinity], task)), [
    puzzle,
  ]);
  const estimate = useInquiry(isShort && ((task) => counter.call("estimate", [puzzle], task)), [puzzle]);
  const countAll = (): void => {
    if (estimate.state === "working") estimate.stop();
    setToCountAll(puzzle);
  };

  return { verdict, diagnosis, candidates, deciding, rating, count, estimate, fullCount, countAll };
}

/** Whether more is on its way that would be marked on the grid. */
export function isSettling({ verdict, diagnosis, candidates, deciding }: Analysis): boolean {
  return [verdict, diagnosis, candidates, deciding].some(({ state }) => state === "working");
}

export function marksOf({ diagnosis, candidates, deciding }: Analysis): Marks {
  const suspects = diagnosis.value?.suspects.cells ?? [];
  return {
    candidates: candidates.value,
    favoured: deciding.value,
    blamed: suspects.length > 0 ? suspects : diagnosis.value?.contradiction?.cells,
  };
}
