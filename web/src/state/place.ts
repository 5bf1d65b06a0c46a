/** Which part of the page is on show. */

import { signal } from "@preact/signals";

export const VIEWS = ["play", "set", "explain", "dance"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("play");
export const dialog = signal<"open" | "new" | "share" | "help" | undefined>();
