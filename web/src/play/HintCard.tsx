/** The words of a hint. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { summaryOf } from "../explain/summary";
import { Action } from "../parts/controls";
import { Pending } from "../parts/Pending";
import { type Hint, LAST_STAGE } from "./hint";

const ASKS = ["Which technique?", "Show the step"];

export function HintCard({ hint, children }: { hint: Hint; children: ComponentChildren }): JSX.Element {
  const { stage = 0, lesson } = hint;
  const step = lesson.value?.steps[0];
  const hasMistakes = lesson.value !== undefined && lesson.value.mistakes.length > 0;
  const isTold = !step || stage === LAST_STAGE;
  // On a phone it may lie below the screen's edge. What follows the button can stay there.
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    (card.current?.querySelector(".primary") ?? card.current)?.scrollIntoView({ block: "nearest" });
  }, [stage, lesson.state]);
  return (
    <section ref={card} class="card hint" aria-label="Hint">
      <header>
        <h2>{step ? `Hint ${stage + 1} of ${LAST_STAGE + 1}` : "Hint"}</h2>
        <Action icon="close" label="Close the hint" isBare onClick={hint.close} />
      </header>
      <Pending of={lesson} doing="Looking" />
      <p>{step?.stages[stage] ?? (lesson.value && summaryOf(lesson.value))}</p>
      {(step ?? hasMistakes) && (
        <button class="primary" onClick={isTold ? hint.take : hint.more}>
          {hasMistakes ? "Erase the mistakes" : (ASKS[stage] ?? "Take the step")}
        </button>
      )}
      {children}
    </section>
  );
}
