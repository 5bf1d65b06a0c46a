/** Solving a puzzle by hand. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

import type { Marks } from "#engine/desk/desk.js";

import { Board } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { historyKey, isErasure, isOnBoard, isPlain, typedDigit, useKeys } from "../board/keys";
import { cellLabels } from "../board/labels";
import { picked, targets } from "../board/selection";
import { useInquiry, useLatest } from "../engine/inquiry";
import { desk } from "../engine/lanes";
import { Proof, useCase } from "../explain/Proof";
import { summaryOf } from "../explain/summary";
import { Action } from "../parts/controls";
import { Pending } from "../parts/Pending";
import { Rules, Title } from "../parts/Rules";
import { announce } from "../state/notice";
import { dialog } from "../state/place";
import { theme } from "../state/settings";
import type { Work } from "../state/work";
import { LAST_STAGE, useHint } from "./hint";
import { HintCard } from "./HintCard";
import { play, travel } from "./moves";

const isNoting = signal(false);

function switchNotes(): void {
  isNoting.value = !isNoting.value;
  announce(isNoting.value ? "Notes" : "Entries");
}

export function PlayView({ work: { description, standing } }: { work: Work }): JSX.Element {
  const { size } = description;
  const hint = useHint(standing.position);
  const [shownCase, showCase] = useCase(hint.slide);
  const told =
    hint.lesson.value?.steps[0]?.stages[hint.stage ?? 0] ?? (hint.lesson.value && summaryOf(hint.lesson.value));
  useEffect(() => {
    if (told) announce(told);
  }, [told]);

  // The digit of a lone picked cell is lit wherever it stands.
  const digits = useRef<(number | null)[]>([]);
  const digit = picked.value.length === 1 ? (digits.current[picked.value[0] ?? 0] ?? undefined) : undefined;
  const mistakes = hint.lesson.value?.mistakes ?? [];
  const marks: Marks = { digit, blamed: [...standing.clashes.flatMap(({ cells }) => cells), ...mistakes] };
  const drawing = useInquiry(
    async (task) => {
      const drawn = await desk.glance("draw", [standing.position, marks, theme.value], task);
      digits.current = drawn.cells.map(({ clue, entry }) => clue ?? entry);
      return drawn;
    },
    [standing.position, digit, mistakes.join(), theme.value],
  );
  const picture = useLatest(drawing.value, size);
  const labels = useMemo(() => (picture ? cellLabels(picture, description, marks) : []), [picture]);

  const write = (typed: number, isShifted = false): void =>
    void play({ do: isNoting.value === isShifted ? "enter" : "note", digit: typed }, targets(size));
  const erase = (): void => void play({ do: "erase" }, targets(size));
  const canTake = (hint.stage === LAST_STAGE && hint.slide !== undefined) || mistakes.length > 0;

  useKeys((event) => {
    const [typed, way] = [typedDigit(event, size), historyKey(event)];
    if (way) return () => travel(way);
    if (!isPlain(event)) return undefined;
    if (event.key === "?") return hint.more;
    if (typed) return () => write(typed.digit, typed.isShifted);
    if (isErasure(event)) return erase;
    if (event.key === " " && isOnBoard(event)) return switchNotes;
    return event.key === "Enter" && isOnBoard(event) && canTake ? hint.take : undefined;
  });

  return (
    <>
      <div class="stage">
        <Title description={description} />
        {picture && <Board picture={picture} svg={hint.slide?.cases[shownCase]?.svg} labels={labels} />}
        {drawing.state === "failed" && <Pending of={drawing} doing="Drawing" />}
      </div>
      <div class="side">
        <div class="pad">
          <Keypad size={size} cells={picture?.cells ?? []} isSmall={isNoting.value} onDigit={write} />
          <div class="actions">
            <Action icon="undo" label="Undo" isSpent={standing.turn === 0} onClick={() => travel("undo")} />
            <Action
              icon="redo"
              label="Redo"
              isSpent={standing.turn === standing.lastTurn}
              onClick={() => travel("redo")}
            />
            <Action icon="erase" label="Erase" onClick={erase} />
            <Action icon="pencil" label="Notes" isPressed={isNoting.value} onClick={switchNotes} />
            <Action icon="bulb" label="Hint" onClick={hint.more} />
          </div>
        </div>
        <div role="status" class="slot">
          {standing.isSolved && (
            <section class="card solved">
              <h2>Solved</h2>
              <p>Every cell is filled, and every rule holds.</p>
              <button class="primary" onClick={() => (dialog.value = "new")}>
                Make another
              </button>
            </section>
          )}
        </div>
        {hint.stage !== undefined && (
          <HintCard hint={hint}>
            {hint.slide && <Proof slide={hint.slide} shown={shownCase} onShow={showCase} />}
          </HintCard>
        )}
        {standing.clashes.length > 0 && (
          <ul class="card clashes" aria-label="Clashes">
            {standing.clashes.map(({ name }) => (
              <li>{name}</li>
            ))}
          </ul>
        )}
        <div class="row">
          <button onClick={() => void play({ do: "fill-notes" })}>Fill in the notes</button>
          <button onClick={() => void play({ do: "reset" })}>Start again</button>
        </div>
        {picture && <Rules description={description} picture={picture} />}
      </div>
    </>
  );
}
