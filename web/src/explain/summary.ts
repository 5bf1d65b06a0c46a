import type { Lesson } from "#engine/search/search.js";

/** Where a lesson leads, in a sentence. For a broken puzzle the library's would name a command. */
export function summaryOf({ status, summary }: Lesson): string {
  return status === "unsolvable" ? "The puzzle has no solution. The Set view shows what is to blame." : summary;
}
