/** Opening a puzzle, and keeping the browser's history in step with what is open. */

import { batch, effect } from "@preact/signals";

import { desk } from "../engine/lanes";
import { type Address, fragmentOf, parseFragment } from "./address";
import { exampleText } from "./examples";
import { messageOf } from "./notice";
import { dialog, type View, view } from "./place";
import { type Kept, shelf, shelved, watchShelf } from "./shelf";
import { fromShelf, inTurn, isPlayed, keep, type Work, work, workOn } from "./work";

/** Opens it as a new entry in the history, so that Back returns to what was open. */
function show(find: () => Promise<Work>, shown: View): Promise<void> {
  return inTurn(async () => {
    const opened = await find();
    history.pushState(null, "");
    // The address holds a puzzle, but not a game.
    if (isPlayed(opened)) keep(opened);
    batch(() => ([work.value, view.value, dialog.value] = [opened, shown, undefined]));
  });
}

export function open(puzzle: string, game: string | null, shown: View): Promise<void> {
  return show(() => resume(puzzle, game), shown);
}

export function reopen(kept: Kept): Promise<void> {
  return show(() => fromShelf(kept), kept.game ? "play" : "set");
}

export function openAddress(address: Address): Promise<void> {
  return show(() => fromPayload(address.payload), address.view);
}

/** A puzzle that has been begun in this browser goes on where it was left, unless it brings a game of its own. */
async function resume(puzzle: string, game: string | null): Promise<Work> {
  const fresh = await workOn(puzzle, game);
  const begun = shelf().find((kept) => kept.payload === fresh.description.payload);
  return begun && !game ? fromShelf(begun) : fresh;
}

async function fromPayload(payload: string): Promise<Work> {
  const [entry] = await desk.glance("read", [new TextEncoder().encode(payload), { limit: 1 }]);
  if (!entry || "error" in entry) throw new Error(entry?.error ?? "it holds no puzzle");
  return resume(entry.puzzle, entry.game);
}

/** What this entry of the history was left with; or else its address's puzzle, or the latest work. */
async function arrive(): Promise<void> {
  const address = parseFragment(location.hash);
  const { id } = (history.state ?? {}) as { id?: string };
  const own = id ? shelved(id) : undefined;
  // If the browser's storage is full, the address is ahead of the shelf.
  const kept = !address ? shelf()[0] : own?.payload === address.payload ? own : undefined;
  const found = await (kept ? fromShelf(kept) : fromPayload(address?.payload ?? exampleText("classic")));
  batch(() => ([work.value, view.value] = [found, address?.view ?? (kept && !kept.game ? "set" : "play")]));
}

/** Starts the page. If the address is refused, it is left as it is, and nothing is open. */
export function followHistory(onRefusal: (message: string) => void): void {
  const follow = (): void => {
    inTurn(arrive).catch((error: unknown) => {
      work.value = undefined;
      onRefusal(messageOf(error));
    });
  };
  follow();
  addEventListener("popstate", follow);

  effect(() => {
    if (!work.value) return;
    const { id, description } = work.value;
    const fragment = fragmentOf({ view: view.value, payload: description.payload });
    if (fragment !== location.hash || (history.state as { id?: string } | null)?.id !== id) {
      history.replaceState({ id }, "", fragment);
    }
    document.title = description.title ? `${description.title} – pavane` : "pavane";
  });

  // Two tabs with one game would each overwrite the other's moves.
  watchShelf((id) => {
    void inTurn(async () => {
      const kept = shelved(id);
      if (kept && work.value?.id === id) work.value = { ...(await fromShelf(kept)), origin: work.value.origin };
    });
  });
}
