/** A setter's tools: what each is called, how it is used, and the edits that it makes. */

import type { Edit, Shape } from "#engine/desk/desk.js";

import { digitOf } from "../board/cells";

/** What is typed for a tool: one number, or some digits. */
interface Value {
  label: string;
  placeholder?: string;
  isDigits?: boolean;
}

export interface Tool {
  name: string;
  how: string;
  value?: Value;
  /** Whether one drag is enough to add it. Its value then stays for the next. */
  isStroke?: boolean;
  add: (numbers: number[]) => Edit;
  erase: Edit;
}

function shape(shape: Shape, name: string, how: string, value?: Value): Tool {
  return {
    name,
    how,
    ...(value && { value }),
    add: (numbers) => ({ do: "draw", shape, numbers }),
    erase: { do: "erase", shape },
  };
}

function line(id: Shape, name: string, rule: string, value?: Value): Tool {
  return { ...shape(id, name, `${rule} Drag along it, or pick its cells in order.`, value), isStroke: true };
}

function dot(id: Shape, name: string, rule: string, value?: Value): Tool {
  return { ...shape(id, name, `${rule} Drag from one cell to the other, or pick both.`, value), isStroke: true };
}

function mark(id: Shape, name: string, rule: string): Tool {
  return shape(id, name, `${rule} Pick the cells to mark.`);
}

function outside(id: Shape, name: string, rule: string, label: string): Tool {
  return shape(id, name, `${rule} Pick the cell at the edge; in a corner, also the next one inward.`, { label });
}

const DIGITS: Value = { label: "Digits", isDigits: true };

export const REGION: Tool = {
  name: "Region",
  how: "A region takes the place of a box. Pick its cells, which leave the regions that they were in.",
  add: () => ({ do: "region" }),
  erase: { do: "no-region" },
};

export const TOOLS = {
  Areas: [
    shape("cage", "Cage", "No digit repeats, and they make the sum. Pick its cells.", {
      label: "Sum",
      placeholder: "none",
    }),
    REGION,
    shape("extra-region", "Extra region", "No digit repeats. Pick its cells."),
    shape("quadruple", "Quadruple", "Each of its digits stands round it. Pick the four cells.", DIGITS),
    shape(
      "clone",
      "Clone",
      "Two shapes are equal. Pick the cells of one, and then those of the other in the same order.",
    ),
  ],
  Lines: [
    line("thermometer", "Thermometer", "Digits rise from the bulb, which comes first."),
    line("arrow", "Arrow", "The line adds up to the circle, which comes first.", {
      label: "Cells in the circle",
      placeholder: "1",
    }),
    line("renban", "Renban", "It holds consecutive digits in any order."),
    line("whispers", "Whispers", "Neighbours differ by at least the gap.", { label: "Gap", placeholder: "usual" }),
    line("palindrome", "Palindrome", "It reads the same from both ends."),
    line("between", "Between", "The inner digits lie between the ends."),
    line("region-sum", "Region sum", "Each run through a region has the same sum."),
    line("slow-thermometer", "Slow thermometer", "Digits rise or stay the same from the bulb, which comes first."),
    line("nabner", "Nabner", "No two digits are equal or consecutive."),
    line("lockout", "Lockout", "The inner digits lie outside the range of the ends, which are far apart."),
    line("entropic", "Entropic", "Any three in a row are a low, a middle and a high digit."),
    line("modular", "Modular", "Any three in a row leave different remainders by 3."),
    line("zipper", "Zipper", "Cells equally far from the middle have the same sum."),
    line("double-arrow", "Double arrow", "The inner digits add up to the sum of the ends."),
  ],
  Dots: [
    dot("white-dot", "White dot", "Two digits have this difference.", { label: "Difference", placeholder: "1" }),
    dot("black-dot", "Black dot", "Two digits are in this ratio.", { label: "Ratio", placeholder: "2" }),
    dot("x", "X", "Two digits add up to 10."),
    dot("v", "V", "Two digits add up to 5."),
  ],
  Cells: [
    mark("odd", "Odd", "The digit is odd."),
    mark("even", "Even", "The digit is even."),
    mark("minimum", "Minimum", "The digit is less than those beside it."),
    mark("maximum", "Maximum", "The digit is greater than those beside it."),
    mark("column-indexer", "Column indexer", "The digit tells where its column's number stands in its row."),
    mark("row-indexer", "Row indexer", "The digit tells where its row's number stands in its column."),
    mark("box-indexer", "Box indexer", "The digit tells where its own place's number stands in its box."),
    {
      name: "Given marks",
      how: "The cell takes one of these digits. Pick the cells.",
      value: DIGITS,
      add: (numbers) => ({ do: "marks", numbers }),
      erase: { do: "clue", digit: null },
    },
  ],
  Outside: [
    outside("sandwich", "Sandwich", "The sum of the digits between the lowest and the highest.", "Sum"),
    shape("little-killer", "Little killer", "The sum of a diagonal. Pick its cell at the edge, and then the next.", {
      label: "Sum",
    }),
    outside("x-sum", "X-sum", "The sum of the first X digits, where X is the first.", "Sum"),
    outside("skyscraper", "Skyscraper", "How many digits are higher than all before them.", "Number"),
  ],
} satisfies Record<string, [Tool, ...Tool[]]>;

/** The rules that need only a name. */
export const SWITCHES = {
  "falling-diagonal": "Diagonal ╲",
  "rising-diagonal": "Diagonal ╱",
  "anti-knight": "Anti-knight",
  "anti-king": "Anti-king",
  windoku: "Windoku",
  "disjoint-groups": "Disjoint groups",
  "non-consecutive": "Non-consecutive",
  "negative-difference": "All white dots are given",
  "negative-ratio": "All black dots are given",
  "negative-xv": "All Xs and Vs are given",
};

/** The numbers that were typed for a tool. Digits are symbols, as `19A`, or numbers that stand apart, as `1 9 10`. */
export function parseValue(typed: string, value: Value | undefined): number[] {
  const text = typed.normalize("NFKC").trim();
  if (!value || !text) return [];
  const words = !value.isDigits ? [text] : /[\s,]/.test(text) ? text.split(/[\s,]+/).filter(Boolean) : Array.from(text);
  return words.map((word) => {
    const number = /^\d{1,9}$/.test(word) ? Number(word) : value.isDigits ? digitOf(word) : undefined;
    if (number === undefined) {
      throw new Error(
        `${value.label}: “${word}” is not a ${value.isDigits ? "digit" : "whole number of up to nine digits"}`,
      );
    }
    return number;
  });
}
