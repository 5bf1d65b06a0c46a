/** A player's moves, and undoing them a gesture at a time. */

import type { Move, Standing } from "#engine/desk/desk.js";

import { cellName, range, symbolOf } from "../board/cells";
import { desk, tutor } from "../engine/lanes";
import type { Course } from "../engine/search.worker";
import { announce, notify } from "../state/notice";
import { change, type Work } from "../state/work";

/** The work once a gesture has led to `standing`, over any number of turns. */
function after(current: Work, standing: Standing, told: string): Work | undefined {
  if (standing.save === current.standing.save) return undefined;
  const start = current.standing.turn;
  const within = range(standing.turn).filter((turn) => turn > start);
  const clashes = standing.clashes.filter(({ name }) => !current.standing.clashes.some((old) => old.name === name));
  announce([told, ...clashes.map(({ name }) => name)].join("; "));
  return { ...current, standing, joined: [...current.joined.filter((turn) => turn < start), ...within] };
}

function words(move: Move, cells: string[]): string {
  switch (move.do) {
    case "enter":
      return `${symbolOf(move.digit)} in ${cells.join(" ")}`;
    case "note":
      return `Note ${symbolOf(move.digit)} changed in ${cells.join(" ")}`;
    case "erase":
      return `Erased ${cells.join(" ")}`;
    case "fill-notes":
      return "Notes filled in";
    case "reset":
      return "Back at the start";
    case "go-to":
    case "look":
      return "";
  }
}

export function play(move: Move, cells: string[] = []): Promise<boolean> {
  return change(async (current) =>
    after(current, await desk.glance("play", [current.standing.save, cells, move]), words(move, cells)),
  );
}

export function travel(way: "undo" | "redo"): Promise<boolean> {
  return change(async (current) => {
    const step = way === "undo" ? -1 : 1;
    let turn = current.standing.turn + step;
    while (current.joined.includes(turn)) turn += step;
    if (turn < 0 || turn > current.standing.lastTurn) return undefined;
    announce(way === "undo" ? "Undone" : "Redone");
    return { ...current, standing: await desk.glance("play", [current.standing.save, [], { do: "go-to", turn }]) };
  });
}

/** Takes the first steps of a lesson, which is from the present position or, if whole, from the puzzle's start. */
export function takeSteps(course: Course, count: number): Promise<boolean> {
  return change(async (current) => {
    const [from, isWhole] = course;
    let { standing } = current;
    if (from !== standing.position) {
      if (!isWhole || from !== current.puzzle) return undefined;
      standing = await desk.glance("play", [standing.save, [], { do: "reset" }]);
      // The start of a game has the entries that its file came with.
      const { size } = current.description;
      const cells = range(size * size).map((cell) => cellName(cell, size));
      standing = await desk.glance("play", [standing.save, cells, { do: "erase" }]);
      notify("Your own entries and notes are set aside. Undo brings them back.");
    }
    return after(current, await tutor.glance("take", [course, standing.save, count]), "Done");
  });
}
