/** The words of a hint. */

import type { ComponentChildren, JSX } from "preact";

import { Action } from "../parts/controls";
import { Pending } from "../parts/Pending";
import { type Hint, LAST_STAGE } from "./hint";

const ASKS = ["Which technique?", "Show the step"];

export function HintCard({ hint, children }: { hint: Hint; children: ComponentChildren }): JSX.Element {
  const { stage = 0, lesson } = hint;
  const step = lesson.value?.steps[0];
  const hasMistakes = lesson.value !== undefined && lesson.value.mistakes.length > 0;
  const isTold = !step || stage === LAST_STAGE;
  return (
    <section class="card hint" aria-label="Hint" hidden={hint.stage === undefined}>
      <header>
        <h2>{step ? `Hint ${stage + 1} of ${LAST_STAGE + 1}` : "Hint"}</h2>
        <Action icon="close" label="Close the hint" isBare onClick={hint.close} />
      </header>
      <Pending of={lesson} doing="Looking" />
      <p>{step?.stages[stage] ?? lesson.value?.summary}</p>
      {(step ?? hasMistakes) && (
        <button class="primary" onClick={isTold ? hint.take : hint.more}>
          {hasMistakes ? "Erase the mistakes" : (ASKS[stage] ?? "Take the step")}
        </button>
      )}
      {children}
    </section>
  );
}
