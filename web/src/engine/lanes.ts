/** The page's workers. Work that must not wait for other work has a lane of its own, which starts when it is used. */

import type { DeskApi } from "./desk.worker";
import { Lane } from "./lane";
import { deskModule, searchModule } from "./modules";
import type { SearchApi } from "./search.worker";

export type SearchLane = Lane<SearchApi>;

function deskLane(): Lane<DeskApi> {
  return new Lane(() => new Worker(new URL("./desk.worker.ts", import.meta.url), { type: "module" }), deskModule);
}

function searchLane(): SearchLane {
  return new Lane(() => new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module" }), searchModule);
}

export const desk = deskLane();
/** Files, which may be large. */
export const reader = deskLane();
/** The verdict, and what is marked on a setter's grid. */
export const checker = searchLane();
/** Counts and ratings. */
export const counter = searchLane();
/** Hints, explanations and the dance, of which one is on show at a time. */
export const tutor = searchLane();
/** What a dialog asks for. */
export const errands = searchLane();
