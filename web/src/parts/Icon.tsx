/** The page's icons, as strokes on a square of 24. */

import type { JSX } from "preact";

const PATHS = {
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  redo: "m16 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h4",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  first: "m18 5-7 7 7 7M6 5v14",
  last: "m6 5 7 7-7 7M18 5v14",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  close: "m6 6 12 12m0-12L6 18",
  theme: "M12 3a9 9 0 1 0 9 10A7 7 0 0 1 12 3z",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 4v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
