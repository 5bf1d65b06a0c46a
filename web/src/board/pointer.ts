/** Picking cells with a mouse, a pen or a finger. */

import { useRef } from "preact/hooks";

import { cursor, extend, picked, pickOnly, toggle } from "./selection";

/** In cells, from the grid's top left. */
type Point = [x: number, y: number];

/** A drag takes a cell only this near to its middle, so that it can pass diagonally between two others. */
const REACH = 0.45;
/** A quick drag is followed in steps of this length, so that it skips no cell. */
const STRIDE = 0.2;

interface Drag {
  at: Point;
  /** How many cells were picked before it. */
  before: number;
}

export interface PointerHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onPointerUp: () => void;
  onPointerCancel: () => void;
}

/** While gathering, a tap adds a cell or takes it out. `onStroke` follows a drag that alone picked several. */
export function usePointer(size: number, isGathering: boolean, onStroke?: () => void): PointerHandlers {
  const drag = useRef<Drag | undefined>(undefined);
  const pointOf = (event: PointerEvent): Point => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return [(size * (event.clientX - box.left)) / box.width, (size * (event.clientY - box.top)) / box.height];
  };
  const cellAt = (point: Point): number => {
    const [col = 0, row = 0] = point.map((length) => Math.min(size - 1, Math.max(0, Math.floor(length))));
    return row * size + col;
  };
  const isInReach = (point: Point): boolean =>
    point.every((length) => length >= 0 && length < size) &&
    Math.hypot(...point.map((length) => (length % 1) - 0.5)) < REACH;

  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const at = pointOf(event);
      drag.current = { at, before: picked.value.length };
      if (isGathering || event.shiftKey || event.ctrlKey || event.metaKey) toggle(cellAt(at));
      else pickOnly(cellAt(at));
    },
    onPointerMove(event) {
      if (!drag.current || !event.isPrimary) return;
      const [[x, y], [toX, toY]] = [drag.current.at, (drag.current.at = pointOf(event))];
      const steps = Math.ceil(Math.hypot(toX - x, toY - y) / STRIDE);
      for (let step = 1; step <= steps; step++) {
        const point: Point = [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps];
        if (isInReach(point) && cellAt(point) !== cursor.value) extend(cellAt(point));
      }
    },
    onPointerUp() {
      if (drag.current?.before === 0 && picked.value.length > 1) onStroke?.();
      drag.current = undefined;
    },
    onPointerCancel: () => (drag.current = undefined),
  };
}
