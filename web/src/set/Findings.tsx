/** What lies behind the verdict: what is to blame, what would mend it, and the searches that are still running. */

import type { JSX } from "preact";

import type { Content, Description } from "#engine/desk/desk.js";

import { cellOf } from "../board/cells";
import type { Change } from "../engine/desk.worker";
import { useErrand } from "../engine/inquiry";
import { errands } from "../engine/lanes";
import { Check } from "../parts/controls";
import { Pending } from "../parts/Pending";
import { Caveat } from "../parts/Rules";
import { choose, settings } from "../state/settings";
import type { Analysis } from "./analysis";
import { Blame } from "./Blame";
import { editSeen } from "./edits";
import { grouped, MAX_DIGITS } from "./Verdict";

interface Props {
  description: Description;
  cells: Content[];
  analysis: Analysis;
}

/** Small regions are allowed, but are more often a jigsaw that is not yet finished. */
function oddRegions(cells: Content[], size: number): string {
  const counts = new Map<string | null, number>();
  for (const { region } of cells) counts.set(region, (counts.get(region) ?? 0) + 1);
  if (counts.size === 1) return "";
  const odd = [...counts].filter(([region, count]) => !region || count !== size);
  return odd
    .map(([region, count]) => (region ? `${region} has ${count} of ${size} cells` : `cells in no region: ${count}`))
    .join("; ");
}

export function Findings({ description, cells, analysis }: Props): JSX.Element {
  const puzzle = description.uncaptioned;
  const regions = oddRegions(cells, description.size);
  const { verdict, diagnosis, candidates, deciding, rating, count, estimate, fullCount } = analysis;
  const known = fullCount.value ?? count.value;
  return (
    <section class="card" aria-label="Findings">
      {diagnosis.value && <Blame puzzle={puzzle} diagnosis={diagnosis.value} />}
      <Check isOn={settings.value.showsTrueCandidates} onChange={(is) => choose({ showsTrueCandidates: is })}>
        Show the true candidates
      </Check>
      {deciding.value?.some((digits) => digits.length > 0) && (
        <p class="quiet">Any one green digit, as a clue, makes the puzzle unique.</p>
      )}
      {rating.value?.title && <p class="quiet">The hardest step: {rating.value.title}.</p>}
      {known?.exact && known.count.length > MAX_DIGITS && (
        <p class="quiet long">Exactly {grouped(known.count)} solutions.</p>
      )}
      {verdict.value === "multiple" && <Mend key={puzzle} puzzle={puzzle} />}
      {known?.exact === false && fullCount.state === "idle" && (
        <button onClick={analysis.countAll}>Count them all</button>
      )}
      <Pending of={diagnosis} doing="Finding the fault" />
      <Pending of={candidates} doing="Finding the candidates" />
      <Pending of={deciding} doing="Finding the deciding clues" />
      <Pending of={rating} doing="Rating" />
      <Pending of={fullCount.state === "idle" ? count : fullCount} doing="Counting" />
      {fullCount.state === "idle" && <Pending of={estimate} doing="Estimating" />}
      {description.rulesText && verdict.state === "done" && verdict.value !== "unique" && (
        <p class="caveat">Note: a rule that is given only in words is not applied.</p>
      )}
      {regions && <p class="caveat">Note: {regions}.</p>}
      <Caveat description={description} />
    </section>
  );
}

/** Its key is the puzzle, so that a change ends its search. */
function Mend({ puzzle }: { puzzle: string }): JSX.Element {
  const [mending, start] = useErrand();
  const mend = (): void =>
    start(async (task) => {
      const { fixes } = await errands.call("diagnose", [puzzle], task);
      const changes = fixes.map((fix): Change => [[cellOf(fix)], { do: "clue", digit: fix.digit }]);
      await editSeen(puzzle, `Clues added in ${fixes.map(cellOf).join(" ")}`, changes);
    });
  return (
    <>
      <button onClick={mend}>Add clues until it is unique</button>
      <Pending of={mending} doing="Finding clues" />
    </>
  );
}
