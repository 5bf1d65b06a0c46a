/** The page's address: `#v=1&view=play&puzzle=…`. It is all in the fragment, which no server is sent. */

import { type View, VIEWS } from "./place";

const VERSION = "1";

export interface Address {
  view: View;
  /** Any text that the reader takes. */
  payload: string;
}

export function fragmentOf({ view, payload }: Address): string {
  return `#v=${VERSION}&view=${view}&puzzle=${encodeURIComponent(payload)}`;
}

/** Nothing if it holds no puzzle. */
export function parseFragment(fragment: string): Address | undefined {
  // A plus sign is no space here: f-puzzles' payloads have them, and may be put in by hand.
  const fields = new URLSearchParams(fragment.slice(1).replaceAll("+", "%2B"));
  const [version, payload] = [fields.get("v") ?? VERSION, fields.get("puzzle")];
  if (version !== VERSION) {
    throw new Error(`this link is of version ${version}, and this page reads only version ${VERSION}`);
  }
  return payload ? { view: VIEWS.find((name) => name === fields.get("view")) ?? "play", payload } : undefined;
}
