/** The puzzles and games that have been worked on. Nothing leaves the shelf unless its owner removes it. */

import { discard, recall, store, storedNames, watchStorage } from "./storage";

const FOLDER = "work:";

export interface Kept {
  id: string;
  /** What `Puzzle::to_text` gives, and a saved game. */
  puzzle: string;
  game: string | null;
  /** The game's turns that lie within a gesture, which undo passes over. */
  joined: number[];
  /** As the address holds the puzzle. */
  payload: string;
  title: string;
  summary: string;
  /** In milliseconds from 1970. */
  time: number;
}

export function shelve(kept: Kept): void {
  store(FOLDER + kept.id, kept);
}

export function shelved(id: string): Kept | undefined {
  return recall(FOLDER + id) as Kept | undefined;
}

export function unshelve(id: string): void {
  discard(FOLDER + id);
}

/** The latest first. */
export function shelf(): Kept[] {
  const names = storedNames().filter((name) => name.startsWith(FOLDER));
  return names.flatMap((name) => shelved(name.slice(FOLDER.length)) ?? []).sort((a, b) => b.time - a.time);
}

export function watchShelf(onShelved: (id: string) => void): void {
  watchStorage((name) => {
    if (name.startsWith(FOLDER)) onShelved(name.slice(FOLDER.length));
  });
}
