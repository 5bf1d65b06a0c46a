/** What lies behind the verdict: who is to blame, what would mend it, and the searches that are still running. */

import type { JSX } from "preact";

import type { Candidate, Diagnosis, Parts } from "#engine/search/search.js";

import { symbolOf } from "../board/cells";
import type { Change } from "../engine/desk.worker";
import { useErrand } from "../engine/inquiry";
import { errands } from "../engine/lanes";
import { Check } from "../parts/controls";
import { Pending } from "../parts/Pending";
import { Caveat } from "../parts/Rules";
import { choose, settings } from "../state/settings";
import type { Work } from "../state/work";
import type { Analysis } from "./analysis";
import { edit } from "./edits";
import { grouped, MAX_DIGITS } from "./Verdict";

function cellOf({ row, col }: Candidate): string {
  return `r${row}c${col}`;
}

export function Findings({ work, analysis }: { work: Work; analysis: Analysis }): JSX.Element {
  const { verdict, diagnosis, candidates, deciding, rating, count, estimate, fullCount } = analysis;
  const known = fullCount.value ?? count.value;
  return (
    <section class="card" aria-label="Findings">
      {diagnosis.value && <Blame diagnosis={diagnosis.value} />}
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
      {verdict.value === "multiple" && <Mend key={work.puzzle} puzzle={work.puzzle} />}
      {known?.exact === false && fullCount.state === "idle" && (
        <button onClick={analysis.countAll}>Count them all</button>
      )}
      <Pending of={diagnosis} doing="Finding the fault" />
      <Pending of={candidates} doing="Finding the candidates" />
      <Pending of={deciding} doing="Finding the deciding clues" />
      <Pending of={rating} doing="Rating" />
      <Pending of={fullCount.state === "idle" ? count : fullCount} doing="Counting" />
      {fullCount.state === "idle" && <Pending of={estimate} doing="Estimating" />}
      {work.description.rulesText && verdict.state === "done" && verdict.value !== "unique" && (
        <p class="caveat">Note: a rule that is given only in words is not applied.</p>
      )}
      <Caveat description={work.description} />
    </section>
  );
}

/** Its key is the puzzle, so that clues that were found for one are never added to another. */
function Mend({ puzzle }: { puzzle: string }): JSX.Element {
  const [mending, start] = useErrand();
  const mend = (): void =>
    start(async (task) => {
      const { fixes } = await errands.call("diagnose", [puzzle], task);
      const changes = fixes.map((fix): Change => [[cellOf(fix)], { do: "clue", digit: fix.digit }]);
      await edit(`Clues added in ${fixes.map(cellOf).join(" ")}`, ...changes);
    });
  return (
    <>
      <button onClick={mend}>Add clues until it is unique</button>
      <Pending of={mending} doing="Finding clues" />
    </>
  );
}

/** Each part by name, with the change that removes it. */
function listed({ clues, marks, rules }: Parts): [string, Change][] {
  const erase = { do: "clue", digit: null } as const;
  return [
    ...clues.map((clue): [string, Change] => [
      `the ${symbolOf(clue.digit)} in ${cellOf(clue)}`,
      [[cellOf(clue)], erase],
    ]),
    ...marks.map((cell): [string, Change] => [`the marks of ${cell}`, [[cell], erase]]),
    ...rules.map(({ name, index }): [string, Change] => [name, [[], { do: "remove", index }]]),
  ];
}

function Blame({ diagnosis }: { diagnosis: Diagnosis }): JSX.Element {
  const [suspects, undecided] = [listed(diagnosis.suspects), listed(diagnosis.undecided)];
  const contradiction = diagnosis.contradiction ? listed(diagnosis.contradiction) : [];
  const names = (parts: [string, Change][]): string => parts.map(([name]) => name).join(", ");
  return (
    <>
      <h2>What is to blame</h2>
      {diagnosis.clashes.length > 0 && (
        <ul class="clashes">
          {diagnosis.clashes.map((clash) => (
            <li>{clash}</li>
          ))}
        </ul>
      )}
      {suspects.length > 0 && (
        <>
          <p>It has a solution without {suspects.length === 1 ? "this" : "any one of these"}:</p>
          <ul class="list" aria-label="Suspects">
            {suspects.map(([name, removal]) => (
              <li>
                <span>{name}</span>
                <button aria-label={`Remove ${name}`} onClick={() => void edit(`Removed ${name}`, removal)}>
                  Remove
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      {suspects.length + undecided.length === 0 && <p>No single clue or rule is to blame.</p>}
      {undecided.length > 0 && <p class="quiet">The search gave up on {names(undecided)}.</p>}
      {contradiction.length > 0 && diagnosis.clashes.length === 0 && (
        <p class="quiet">These cannot all hold: {names(contradiction)}.</p>
      )}
    </>
  );
}
