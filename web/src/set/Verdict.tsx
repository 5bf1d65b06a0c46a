/** The line above a setter's grid: how many solutions there are. */

import type { JSX } from "preact";

import type { Count, Estimate } from "#engine/search/search.js";

import { Pending } from "../parts/Pending";
import type { Analysis } from "./analysis";

/** A count with more digits is rounded here, and given whole beside the grid. */
export const MAX_DIGITS = 15;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function grouped(decimal: string): string {
  return BigInt(decimal).toLocaleString("en");
}

function power(mantissa: string, exponent: number): string {
  return `${mantissa} × 10${String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}`;
}

/** It is cut off and not rounded, so that a lower bound stays one. */
function brief(decimal: string): string {
  return decimal.length <= MAX_DIGITS
    ? grouped(decimal)
    : power(`${decimal.charAt(0)}.${decimal.slice(1, 3)}`, decimal.length - 1);
}

function countInWords(count: Count | undefined, estimate: Estimate | undefined): string {
  if (count?.exact) return `${brief(count.count)} solutions`;
  if (estimate) {
    const [mantissa = "", exponent] = estimate.estimate.split("e");
    return `About ${power(mantissa, Number(exponent))} solutions, ± ${Math.ceil(100 * estimate.relativeError)}%`;
  }
  return count && BigInt(count.count) > 2 ? `At least ${brief(count.count)} solutions` : "Several solutions";
}

function inWords({ verdict, rating, count, fullCount, estimate }: Analysis): string {
  if (verdict.state !== "done") return "";
  switch (verdict.value) {
    case "unsolvable":
      return "No solution";
    case "unique":
      return rating.value ? `One solution · ${rating.value.level} (${rating.value.rating.toFixed(1)})` : "One solution";
    case "multiple":
      return countInWords(fullCount.value ?? count.value, estimate.value);
  }
}

export function Verdict({ analysis }: { analysis: Analysis }): JSX.Element {
  return (
    <div class="verdict" data-status={analysis.verdict.value}>
      <p role="status" aria-label="Verdict">
        {inWords(analysis)}
      </p>
      <Pending of={analysis.verdict} doing="Checking" />
    </div>
  );
}
