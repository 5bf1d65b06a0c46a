/** The way to the solution, a drawn step at a time. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Lesson, Step } from "#engine/search/search.js";

import { cellOf, symbolOf } from "../board/cells";
import { isPlain, useKeys } from "../board/keys";
import { useInquiry, useLatest } from "../engine/inquiry";
import { desk, tutor } from "../engine/lanes";
import type { Course } from "../engine/search.worker";
import { Action, Choice } from "../parts/controls";
import { Pending } from "../parts/Pending";
import { Caveat, Title } from "../parts/Rules";
import { Svg } from "../parts/Svg";
import { takeSteps } from "../play/moves";
import { view } from "../state/place";
import { theme } from "../state/settings";
import { hasProgress, type Work } from "../state/work";
import { Proof, useCase } from "./Proof";
import { summaryOf } from "./summary";

const STARTS = [
  [false, "From my position"],
  [true, "From the start"],
] as const;

const isFromStart = signal(false);
/** It outlasts the view, so that a look at another does not lose the place. */
const bookmark = signal({ position: "", index: 0 });

export function ExplainView({ work }: { work: Work }): JSX.Element {
  const { puzzle, description, standing } = work;
  const hasChoice = hasProgress(work) && !standing.isSolved;
  const position = hasChoice && !isFromStart.value ? standing.position : puzzle;
  const course: Course = [position, true];
  const lesson = useInquiry((task) => tutor.call("lesson", [course], task), [position]);
  const steps = lesson.value?.steps ?? [];

  const wanted = bookmark.value.position === position ? bookmark.value.index : 0;
  const goTo = (index: number): void => {
    if (index >= 0 && index < steps.length) bookmark.value = { position, index };
  };
  // A step's words and its picture come together, so that they never disagree.
  const drawing = useInquiry(
    steps.length > 0 &&
      (async (task) => ({ index: wanted, slide: await tutor.glance("slide", [course, wanted, theme.value], task) })),
    [position, wanted, theme.value],
  );
  const { index = 0, slide } = useLatest(drawing.value, position) ?? {};
  const [shownCase, showCase] = useCase(slide);
  const blamed = lesson.value?.mistakes ?? [];
  const plain = useInquiry(
    (task) => desk.glance("draw", [position, { blamed }, theme.value], task),
    [position, blamed.join(), theme.value],
  );
  const picture = useLatest(plain.value, position);
  const step = slide && steps[index];

  useKeys((event) => {
    const isInChoice = event.target instanceof HTMLInputElement;
    const goal = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1 }[event.key];
    return goal !== undefined && isPlain(event) && !isInChoice ? () => goTo(goal) : undefined;
  });
  const playFromHere = async (): Promise<void> => {
    if (await takeSteps(course, index)) view.value = "play";
  };

  return (
    <>
      <div class="stage">
        <Title description={description} />
        {picture && (
          <div class="board" style={{ "--aspect": picture.gridBox[3] / picture.gridBox[2] }}>
            <Svg
              markup={slide?.cases[shownCase]?.svg ?? picture.svg}
              label={step ? `The grid at step ${index + 1}` : "The grid"}
            />
          </div>
        )}
      </div>
      <div class="side">
        {step && (
          <div class="stepper" role="group" aria-label="Steps">
            <Action icon="first" label="First step" isBare isSpent={wanted === 0} onClick={() => goTo(0)} />
            <Action
              icon="previous"
              label="Previous step"
              isBare
              isSpent={wanted === 0}
              onClick={() => goTo(wanted - 1)}
            />
            <span>
              Step {index + 1} of {steps.length}
            </span>
            <Action
              icon="next"
              label="Next step"
              isBare
              isSpent={wanted === steps.length - 1}
              onClick={() => goTo(wanted + 1)}
            />
            <Action
              icon="last"
              label="Last step"
              isBare
              isSpent={wanted === steps.length - 1}
              onClick={() => goTo(steps.length - 1)}
            />
          </div>
        )}
        <section class="card" aria-label="Explanation">
          <Pending of={lesson} doing="Explaining" />
          {drawing.state === "failed" && <Pending of={drawing} doing="Drawing" />}
          <p role="status" class="reason">
            {step?.stages[2] ?? (steps.length === 0 && lesson.value && summaryOf(lesson.value))}
          </p>
          {step && (
            <>
              <Proof slide={slide} shown={shownCase} onShow={showCase} />
              <button onClick={() => void playFromHere()}>Play from here</button>
            </>
          )}
          <Caveat description={description} />
        </section>
        {hasChoice && (
          <Choice
            look="bar"
            label="Explain"
            options={STARTS}
            value={isFromStart.value}
            onChange={(is) => (isFromStart.value = is)}
          />
        )}
        {step && lesson.value && <Path lesson={lesson.value} index={index} onPick={goTo} />}
      </div>
    </>
  );
}

function effectOf({ placements: [placed], eliminations: { length } }: Step): string {
  if (placed) return `${cellOf(placed)} = ${symbolOf(placed.digit)}`;
  return length === 1 ? "1 candidate goes" : `${length} candidates go`;
}

function Path({
  lesson,
  index,
  onPick,
}: {
  lesson: Lesson;
  index: number;
  onPick: (index: number) => void;
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Scrolling it into view would move the whole page, and on a phone the grid with it.
    const item = list.current?.children[index];
    if (list.current && item instanceof HTMLElement) {
      list.current.scrollTop = item.offsetTop - (list.current.clientHeight - item.offsetHeight) / 2;
      if (list.current.contains(document.activeElement)) item.querySelector("button")?.focus({ preventScroll: true });
    }
  }, [index]);
  return (
    <section class="card">
      <h2>All steps</h2>
      <p class="quiet">{summaryOf(lesson)}</p>
      <ol class="path" ref={list}>
        {lesson.steps.map((step, place) => (
          <li>
            <button
              aria-current={place === index && "step"}
              tabIndex={place === index ? 0 : -1}
              onClick={() => onPick(place)}
            >
              <b>{place + 1}</b> {step.title} <span class="quiet">{effectOf(step)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
