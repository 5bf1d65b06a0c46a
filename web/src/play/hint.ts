/** A hint that gives more away each time that it is asked for. It lasts until the position changes. */

import { useState } from "preact/hooks";

import type { Lesson, Slide } from "#engine/search/search.js";

import { type Inquiry, useInquiry, useLatest } from "../engine/inquiry";
import { tutor } from "../engine/lanes";
import type { Course } from "../engine/search.worker";
import { theme } from "../state/settings";
import { inTurn, work } from "../state/work";
import { takeSteps } from "./moves";

/** Where to look, the technique, and the whole step with its picture. */
export const LAST_STAGE = 2;

export interface Hint {
  /** None while no hint is asked for. */
  stage: number | undefined;
  lesson: Inquiry<Lesson>;
  slide: Slide | undefined;
  /** Asks for the first stage, or the next. */
  more: () => void;
  take: () => void;
  close: () => void;
}

export function useHint(position: string): Hint {
  const [asked, setAsked] = useState<{ position: string; stage: number }>();
  // It is forgotten, and not just hidden, or an undo would bring it back unasked.
  if (asked && asked.position !== position) setAsked(undefined);
  const stage = asked?.position === position ? asked.stage : undefined;
  const course: Course = [position, false];

  const lesson = useInquiry(stage !== undefined && ((task) => tutor.call("lesson", [course], task)), [position]);
  const isDrawn = stage === LAST_STAGE && lesson.value?.steps[0] !== undefined;
  const slide = useInquiry(isDrawn && ((task) => tutor.glance("slide", [course, 0, theme.value], task)), [
    position,
    theme.value,
  ]);
  return {
    stage,
    lesson,
    slide: useLatest(slide.value, isDrawn && position),
    more: () => {
      // Moves that were typed just before may still be on their way.
      if (stage === undefined) void inTurn(() => setAsked({ position: work.value?.standing.position ?? "", stage: 0 }));
      else if (lesson.state === "done") setAsked({ position, stage: Math.min(stage + 1, LAST_STAGE) });
      else if (lesson.state !== "working") lesson.retry();
    },
    take: () => void takeSteps(course, 1),
    close: () => setAsked(undefined),
  };
}
