/** Each cell in words, for a screen reader. */

import type { Description, Marks, Picture } from "#engine/desk/desk.js";

import { symbolOf } from "./cells";

export function spell(digits: number[]): string {
  return digits.map(symbolOf).join(" ");
}

export function cellLabels({ cells }: Picture, description: Description, marks: Marks): string[] {
  const constraints = new Map<string, string[]>();
  for (const { name, cells: covered } of description.constraints) {
    for (const cell of covered) constraints.set(cell, [...(constraints.get(cell) ?? []), name]);
  }
  const blamed = new Set(marks.blamed);

  return cells.map(({ name, clue, entry, marks: small, region }, cell) => {
    const deciding = marks.favoured?.[cell] ?? [];
    const parts = [
      name,
      clue ? `clue ${symbolOf(clue)}` : entry ? symbolOf(entry) : "empty",
      blamed.has(name) && "at fault",
      small.length > 0 && `${marks.candidates ? "candidates" : "notes"} ${spell(small)}`,
      deciding.length > 0 && `made unique by ${spell(deciding)}`,
      region,
      ...(constraints.get(name) ?? []),
    ];
    return parts.filter(Boolean).join(", ");
  });
}
