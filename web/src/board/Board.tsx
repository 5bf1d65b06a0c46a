/** The library's picture of a grid, under a grid of empty elements that takes the pointer, the keys and the labels. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Picture } from "#engine/desk/desk.js";

import { Svg } from "../parts/Svg";
import { range } from "./cells";
import { focusBoard } from "./focus";
import { isOnBoard, navigation, useKeys } from "./keys";
import { usePointer } from "./pointer";
import { cursor, picked, pickOnly, toggle } from "./selection";

interface Props {
  picture: Picture;
  /** It is shown in place of the picture's own, and has its cells in the same places. */
  svg?: string | undefined;
  labels: string[];
  /** Whether cells are picked one by one, and numbered, to make a shape of. */
  isGathering?: boolean;
  onStroke?: (() => void) | undefined;
}

export function Board({ picture, svg, labels, isGathering = false, onStroke }: Props): JSX.Element {
  const size = Math.sqrt(picture.cells.length);
  const [left, top, width, height] = picture.gridBox.map((share) => `${100 * share}%`);
  const grid = useRef<HTMLDivElement>(null);
  const pointer = usePointer(size, isGathering, onStroke);

  useKeys((event) => {
    const move = isOnBoard(event) ? navigation(event, size, isGathering) : undefined;
    if (!move) return undefined;
    return () => {
      focusBoard();
      move();
    };
  });

  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusBoard();
  }, [cursor.value]);

  const places = new Map(picked.value.map((cell, place) => [cell, place + 1]));
  const gridCell = (cell: number): JSX.Element => (
    <div
      role="gridcell"
      tabIndex={cell === cursor.value ? 0 : -1}
      aria-label={labels[cell]}
      aria-selected={places.has(cell)}
      data-place={isGathering ? places.get(cell) : undefined}
      // A screen reader moves the focus and clicks without any pointer.
      onFocus={() => {
        if (cell === cursor.value) return;
        if (isGathering) cursor.value = cell;
        else pickOnly(cell);
      }}
      onClick={(event) => {
        if (event.detail === 0) (isGathering ? toggle : pickOnly)(cell);
      }}
    />
  );

  return (
    <div class="board" style={{ "--aspect": picture.gridBox[3] / picture.gridBox[2], "--size": size }}>
      <Svg markup={svg ?? picture.svg} />
      <div
        ref={grid}
        role="grid"
        aria-label={`${size} by ${size} Sudoku`}
        aria-multiselectable
        style={{ left, top, width, height }}
        {...pointer}
        onMouseDown={(event) => {
          event.preventDefault();
          focusBoard();
        }}
      >
        {range(size).map((row) => (
          <div role="row">{range(size).map((col) => gridCell(row * size + col))}</div>
        ))}
      </div>
    </div>
  );
}
