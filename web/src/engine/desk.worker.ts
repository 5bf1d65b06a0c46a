/** Reads, edits, draws and plays. Nothing here searches. */

import * as desk from "#engine/desk/desk.js";

import { serve } from "./protocol";

/** An edit, and the cells that it is made on. */
export type Change = [cells: string[], edit: desk.Edit];

const api = {
  blank: desk.blank,
  convert: desk.convert,
  draw: desk.draw,
  play: desk.play,
  read: desk.read,
  stepKey: desk.stepKey,
  edit: (puzzle: string, changes: Change[]): string =>
    changes.reduce((edited, [cells, edit]) => desk.edit(edited, cells, edit), puzzle),
  open: (puzzle: string, game: string | null): [desk.Description, desk.Standing] => [
    desk.describe(puzzle),
    desk.play(game ?? puzzle, [], { do: "look" }),
  ],
};

export type DeskApi = typeof api;

serve(api, desk.initSync);
