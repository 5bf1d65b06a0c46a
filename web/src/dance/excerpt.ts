/** The part of a matrix that is drawn. */

import type { Frame, Matrix } from "#engine/search/search.js";

import { range } from "../board/cells";

/** A matrix of up to so many options and items is drawn whole. */
const MAX_WHOLE = 24;
/** Of a larger one, this much is still legible on a phone. */
export const ROOM = { options: 14, items: 14 };

export interface Excerpt {
  isWhole: boolean;
  options: number[];
  items: number[];
}

function firstDistinct(numbers: number[], most: number): number[] {
  return [...new Set(numbers)].slice(0, most).sort((a, b) => a - b);
}

/** What the step is about comes first, and then what it touches. */
export function excerpt({ rows, items }: Matrix, { event, live, changed, chosen }: Frame): Excerpt {
  if (Math.max(rows.length, items.length) <= MAX_WHOLE) {
    return { isWhole: true, options: range(rows.length), items: range(items.length) };
  }
  const [item, option] = ["item" in event ? [event.item] : [], "option" in event ? [event.option] : []];
  const itemsOf = (row: number): number[] => rows[row] ?? [];
  const hasItem = (row: number): boolean => item.some((own) => itemsOf(row).includes(own));
  const related = (event.kind === "dead-end" ? range(rows.length) : [...live, ...changed]).filter(hasItem);
  const rest = item.length > 0 ? changed : event.kind === "cover" ? chosen : live;
  const wanted = [...option, ...related, ...rest].slice(0, 2 * ROOM.options);
  return {
    isWhole: false,
    options: firstDistinct(wanted, ROOM.options),
    items: firstDistinct([...item, ...wanted.flatMap(itemsOf)], ROOM.items),
  };
}
