/** The puzzle that is open, with its game. Every change goes through one queue, and so builds on the one before. */

import { signal } from "@preact/signals";

import type { Description, Standing } from "#engine/desk/desk.js";

import { desk } from "../engine/lanes";
import { messageOf, notice, notify } from "./notice";
import { type Kept, shelve } from "./shelf";

export interface Work {
  /** Its place on the shelf. */
  id: string;
  /** It is the same for all that came from one opening, however that has been edited. */
  origin: symbol;
  puzzle: string;
  description: Description;
  standing: Standing;
  /** The game's turns that lie within a gesture. */
  joined: number[];
}

export const work = signal<Work | undefined>();

let latest: Promise<unknown> = Promise.resolve();

/** Runs a job after those before it. */
export function inTurn<T>(job: () => Promise<T> | T): Promise<T> {
  const done = latest.then(job);
  latest = done.catch(() => undefined);
  return done;
}

/** Changes the work and keeps it, or tells why not. A job that returns nothing changes nothing. */
export function change(job: (current: Work) => Promise<Work | undefined> | Work | undefined): Promise<boolean> {
  return inTurn(async () => {
    notice.value = undefined;
    try {
      const next = work.value && (await job(work.value));
      if (next) keep((work.value = next));
      return true;
    } catch (error) {
      notify(messageOf(error));
      return false;
    }
  });
}

export async function workOn(puzzle: string, game: string | null): Promise<Work> {
  const [description, standing] = await desk.glance("open", [puzzle, game]);
  return { id: newId(), origin: Symbol(), puzzle, description, standing, joined: [] };
}

export async function fromShelf({ id, puzzle, game, joined }: Kept): Promise<Work> {
  return { ...(await workOn(puzzle, game)), id, joined };
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

/** Whether the grid shows more than the puzzle. It may from the first turn, if a file brought entries or notes. */
export function hasProgress({ puzzle, standing }: Work): boolean {
  return standing.position !== puzzle;
}

export function isPlayed(current: Work): boolean {
  return hasProgress(current) || current.standing.lastTurn > 0;
}

export function keep(kept: Work): void {
  const { id, puzzle, joined, standing, description } = kept;
  const progress = standing.isSolved ? "solved" : `${standing.open} cells to go`;
  shelve({
    id,
    puzzle,
    game: isPlayed(kept) ? standing.save : null,
    joined,
    payload: description.payload,
    title: description.title,
    summary: `${description.rules}, ${isPlayed(kept) ? progress : `${description.clueCount} clues`}`,
    time: Date.now(),
  });
}
