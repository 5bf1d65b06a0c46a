/** The matrix as Knuth draws it: a node for each item of an option, in a list down and a list across. */

import type { JSX } from "preact";

import type { Frame, Matrix } from "#engine/search/search.js";

import { excerpt, ROOM } from "./excerpt";

/** The distance between two rows or columns, and the width of a character, in the picture's units. */
const PITCH = 28;
const CHARACTER = 7.5;
const MAX_NAME = 18;
/** Names up to this long stand upright above their columns. */
const MAX_UPRIGHT = 3;

function clipped(name = ""): string {
  return name.length > MAX_NAME ? `${name.slice(0, MAX_NAME - 1)}…` : name;
}

export function Links({ matrix, frame }: { matrix: Matrix; frame: Frame }): JSX.Element {
  const { isWhole, options, items } = excerpt(matrix, frame);
  const [live, chosen, changed] = [new Set(frame.live), new Set(frame.chosen), new Set(frame.changed)];
  const focus = "item" in frame.event ? frame.event.item : undefined;

  // An excerpt has room for the longest name, so that it stays in its place from step to step.
  const longest = (names: string[]): number => Math.min(MAX_NAME, Math.max(1, ...names.map(({ length }) => length)));
  const isUpright = longest(matrix.items) <= MAX_UPRIGHT;
  const left = CHARACTER * longest(matrix.options) + PITCH;
  const top = PITCH + (isUpright ? 0 : CHARACTER * longest(matrix.items));
  const x = (column: number): number => left + PITCH * column;
  const y = (row: number): number => top + PITCH * (row + 1.2);

  const column = (item: number, place: number): JSX.Element => {
    const ways = frame.ways[item];
    const last = options.findLastIndex((option) => live.has(option) && matrix.rows[option]?.includes(item));
    const state = item >= matrix.primary ? "secondary" : ways === null ? "covered" : ways === 0 ? "starved" : "open";
    return (
      <g key={item} class={`item ${state}`} transform={`translate(${x(place)} 0)`}>
        {item === focus && <rect class="focus" x={-PITCH / 2} width={PITCH} height={y(options.length - 0.4)} rx={6} />}
        <text
          transform={`translate(0 ${top - 18})${isUpright ? "" : " rotate(-90)"}`}
          text-anchor={isUpright ? "middle" : "start"}
        >
          {clipped(matrix.items[item])}
        </text>
        {last >= 0 && <line y1={top} y2={y(last)} />}
        <rect class="head" x={-11} y={top - 9} width={22} height={18} rx={4} />
        <text class="ways" y={top} text-anchor="middle">
          {state === "covered" ? "✓" : ways}
        </text>
      </g>
    );
  };

  const row = (option: number, place: number): JSX.Element => {
    const nodes = items.flatMap((item, index) => (matrix.rows[option]?.includes(item) ? [x(index)] : []));
    const goesOn = nodes.length < (matrix.rows[option]?.length ?? 0);
    const state = chosen.has(option) ? "chosen" : live.has(option) ? "live" : "unlinked";
    return (
      <g
        key={option}
        class={`option ${state}${changed.has(option) ? " changed" : ""}`}
        transform={`translate(0 ${y(place)})`}
      >
        <text x={left - PITCH * 0.75} text-anchor="end">
          {clipped(matrix.options[option])}
        </text>
        <g class="nodes">
          <line x1={nodes[0]} x2={nodes.at(-1)} />
          {goesOn && <line class="onward" x1={nodes.at(-1) ?? x(0)} x2={x(items.length - 0.5)} />}
          {nodes.map((across) => (
            <circle cx={across} r={6} />
          ))}
        </g>
      </g>
    );
  };

  const room = isWhole ? { items: items.length, options: options.length } : ROOM;
  return (
    <figure class={isWhole ? "links whole" : "links"}>
      <svg role="img" aria-label="The matrix" viewBox={`0 0 ${x(room.items)} ${y(room.options - 0.3)}`}>
        {items.map(column)}
        {options.map(row)}
      </svg>
      {!isWhole && (
        <figcaption class="quiet">
          Part of {matrix.options.length} options by {matrix.items.length} items
        </figcaption>
      )}
    </figure>
  );
}
