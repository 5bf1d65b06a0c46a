/** A step of Algorithm X in words. */

import type { Frame, Matrix } from "#engine/search/search.js";

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function narrate({ items, options, primary }: Matrix, { event, ways, changed, covers, chosen }: Frame): string {
  const item = "item" in event ? `“${items[event.item] ?? ""}”` : "";
  const option = "option" in event ? `“${options[event.option] ?? ""}”` : "";
  const rivals = changed.length - 1;
  const unlinking = rivals > 0 ? ` That unlinks ${counted(rivals, "option")} that would clash with it.` : "";
  switch (event.kind) {
    case "start":
      return `Choose among ${counted(options.length, "option")}, the rows, so that each of ${counted(primary, "item")}, the columns, is covered.`;
    case "branch":
      return `Nothing is forced. No item has fewer ways to be covered than ${item}, with ${ways[event.item] ?? 0}, so try each in turn.`;
    case "try":
      return `Try ${option} for ${item}.${unlinking}`;
    case "force":
      return `Only ${option} is left for ${item}, so choose it.${unlinking}`;
    case "narrow":
      return `Unlink ${counted(changed.length, "option")} of ${item}: it needs no more, or has so many that they are tried by halves.`;
    case "dead-end":
      return `No way is left to cover ${item}. This is a dead end.`;
    case "cover":
      return `Every item is covered. These ${counted(chosen.length, "option")} are cover number ${covers.toLocaleString("en")}.`;
    case "backtrack":
      return `Go back to ${item}. The unlinked nodes still know their neighbours, and so step back into their places.`;
    case "end":
      return `Every way has been tried. The search found ${counted(covers, "cover")}.`;
  }
}
