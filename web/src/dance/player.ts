/** Going through a trace: by hand, or at some pace. */

import { useEffect, useState } from "preact/hooks";

import type { Frame } from "#engine/search/search.js";

import { type Inquiry, useInquiry, useLatest } from "../engine/inquiry";
import { tutor } from "../engine/lanes";
import type { Problem } from "../engine/search.worker";
import { theme } from "../state/settings";

export const PACES = {
  Slow: { pause: 1400, stride: 1 },
  Brisk: { pause: 350, stride: 1 },
  Fast: { pause: 30, stride: 1 },
  "Flat out": { pause: 30, stride: 500 },
};

export type Pace = keyof typeof PACES;

export interface Player {
  seeking: Inquiry<Frame>;
  frame: Frame | undefined;
  isPlaying: boolean;
  goTo: (step: number) => void;
  /** Steps on or back from the step that was last asked for. */
  move: (by: number) => void;
  findCover: () => void;
  switchPlaying: () => void;
}

/** It is for one problem, and so its component has that as a key. */
export function usePlayer(problem: Problem, pace: Pace): Player {
  const [goal, setGoal] = useState<{ call: "seek" | "coverAfter"; step: number }>({ call: "seek", step: 0 });
  const [isPlaying, setPlaying] = useState(false);
  const seeking = useInquiry(
    (task) => tutor.call(goal.call, [problem, goal.step, theme.value], task),
    [goal, theme.value],
  );
  const frame = useLatest(seeking.value);
  const isOver = frame?.event.kind === "end";

  useEffect(() => {
    if (!isPlaying || seeking.state === "working") return;
    if (!seeking.value || isOver) {
      setPlaying(false);
      return;
    }
    const { pause, stride } = PACES[pace];
    const timer = setTimeout(setGoal, pause, { call: "seek", step: seeking.value.step + stride });
    return () => clearTimeout(timer);
  }, [isPlaying, seeking.state, seeking.value, pace]);

  const goTo = (step: number): void => {
    setPlaying(false);
    setGoal({ call: "seek", step: Math.max(0, step) });
  };
  const shown = frame?.step ?? 0;
  const step =
    seeking.state === "working" && goal.call === "seek" ? Math.min(goal.step, isOver ? shown : Infinity) : shown;
  return {
    seeking,
    frame,
    isPlaying,
    goTo,
    move: (by) => goTo(step + by),
    findCover: () => {
      setPlaying(false);
      setGoal({ call: "coverAfter", step });
    },
    switchPlaying: () => {
      if (!isPlaying) setGoal({ call: "seek", step: isOver ? 0 : step + 1 });
      setPlaying(!isPlaying);
    },
  };
}
