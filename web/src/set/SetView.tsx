/** Setting a puzzle, with the solver looking on. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Board } from "../board/Board";
import { historyKey, isErasure, isOnBoard, isPlain, type Keymap, typedDigit, useKeys } from "../board/keys";
import { cellLabels } from "../board/labels";
import { cursor, pickOnly } from "../board/selection";
import { useInquiry, useLatest } from "../engine/inquiry";
import { desk } from "../engine/lanes";
import { Pending } from "../parts/Pending";
import { Title } from "../parts/Rules";
import { announce } from "../state/notice";
import { settings, theme } from "../state/settings";
import type { Work } from "../state/work";
import { isSettling, marksOf, useAnalysis } from "./analysis";
import { Caption } from "./Caption";
import { Constraints } from "./Constraints";
import { travel } from "./edits";
import { Findings } from "./Findings";
import { addShape, eraseShape, tool, typed, writeClue } from "./toolbox";
import { ToolPanel } from "./ToolPanel";
import type { Tool } from "./tools";
import { Verdict } from "./Verdict";

/** A change waits this long to be drawn together with its candidates, which would otherwise blink. */
const SETTLING_MS = 60;
/** Those of a larger grid seldom come in time. */
const MAX_SIZE_TO_SETTLE = 12;

function clueKeys(size: number): Keymap {
  return (event) => {
    const digit = typedDigit(event, size)?.digit;
    if (digit) return () => writeClue(digit, size);
    if (event.key === "Backspace" && settings.value.movesOn) {
      return () => {
        pickOnly(Math.max(0, cursor.value - 1));
        writeClue(null, size, false);
      };
    }
    const isBlank = isErasure(event) || (event.key === " " && isOnBoard(event));
    return isBlank ? () => writeClue(null, size) : undefined;
  };
}

/** Digits go to the tool's value, so that the hands can stay on the grid. */
function shapeKeys(held: Tool, size: number): Keymap {
  const type = (text: string): void => announce(`${held.value?.label ?? ""} ${(typed.value = text)}`);
  return (event) => {
    const symbols = held.value?.isDigits ? /^[0-9a-p,]$/i : /^\d$/;
    if (held.value && symbols.test(event.key)) return () => type(typed.value + event.key);
    if (event.key === "Backspace" && typed.value) return () => type(typed.value.slice(0, -1));
    if (event.key === "Backspace" || event.key === "Delete") return () => eraseShape(held, size);
    return event.key === "Enter" && isOnBoard(event) ? () => addShape(held, size) : undefined;
  };
}

export function SetView({ work }: { work: Work }): JSX.Element {
  const { description } = work;
  const { size, uncaptioned: puzzle } = description;
  const analysis = useAnalysis(puzzle);
  const [marks, isWaiting] = [marksOf(analysis), size <= MAX_SIZE_TO_SETTLE && isSettling(analysis)];
  const changedAt = useMemo(() => performance.now(), [puzzle]);
  const drawing = useInquiry(
    async (task) => {
      if (isWaiting) await new Promise((resolve) => setTimeout(resolve, changedAt + SETTLING_MS - performance.now()));
      const drawn = await desk.glance("draw", [puzzle, marks, theme.value], task);
      return { picture: drawn, labels: cellLabels(drawn, description, marks) };
    },
    [puzzle, marks.candidates, marks.favoured, marks.blamed, isWaiting, theme.value],
  );
  const board = useLatest(drawing.value, work.origin);

  const held = tool.value;
  useKeys((event) => {
    const way = historyKey(event);
    if (way) return () => travel(way);
    return isPlain(event) ? (held ? shapeKeys(held, size) : clueKeys(size))(event) : undefined;
  });

  return (
    <>
      <div class="stage">
        <div class="heading">
          <Title description={description} />
          <Verdict analysis={analysis} />
        </div>
        {board && (
          <Board
            {...board}
            isGathering={held !== undefined}
            onStroke={held?.isStroke ? () => void addShape(held, size) : undefined}
          />
        )}
        {drawing.state === "failed" && <Pending of={drawing} doing="Drawing" />}
      </div>
      <div class="side">
        <ToolPanel description={description} cells={board?.picture.cells ?? []} />
        <Findings description={description} cells={board?.picture.cells ?? []} analysis={analysis} />
        {description.constraints.length > 0 && <Constraints description={description} />}
        <Caption key={work.origin} description={description} />
      </div>
    </>
  );
}
