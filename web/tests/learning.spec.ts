/** Playing, hints and explanations. */

import { expect, test } from "./support/page";
import { pavane } from "./support/programs";
import { blank, file, PUZZLE, SOLUTION } from "./support/puzzles";

test("entries and notes are written, and undone a gesture at a time", async ({ app }) => {
  await app.visit(PUZZLE);
  await app.drag("r1c1 r1c3");
  await app.press("Shift+Digit4", "Space", "7", "Space");
  await app.expectCell("r1c3", "notes 4 7");
  await app.pick("r1c2");
  await app.click("7");
  await app.expectCell("r1c2", "7");
  await app.expectCell("r1c3", "notes 4");

  await app.press("Control+z", "Control+z");
  for (const cell of ["r1c1", "r1c2", "r1c3"]) await app.expectCell(cell, "notes 4");
  await app.press("Control+y");
  for (const cell of ["r1c1", "r1c2", "r1c3"]) await app.expectCell(cell, "notes 4 7");
});

test("a clue cannot be changed, and a clash is named", async ({ app, page }) => {
  await app.visit(PUZZLE);
  await app.pick("r1c4");
  await app.press("5");
  await expect(app.alert).toHaveText("r1c4 is a clue");
  await app.press("ArrowRight", "1");
  await expect(page.getByRole("list", { name: "Clashes" })).toContainText("two 1s in row 1: r1c4 and r1c5");
  await app.expectCell("r1c5", "at fault");
});

test("a large grid takes letters", async ({ app }) => {
  await app.visit(blank(16));
  await app.pick("r16c16");
  await app.press("g", "ArrowUp", "Shift+A");
  await app.expectCell("r16c16", "G");
  await app.expectCell("r15c16", "notes A");
});

test("quick typing loses no key, and the full grid is solved", async ({ app, page }) => {
  await app.visit(PUZZLE);
  await app.pick("r1c1");
  for (const [cell, digit] of Array.from(SOLUTION).entries()) {
    await app.press(digit, "ArrowRight", ...(cell % 9 === 8 ? ["ArrowDown"] : []));
  }
  await app.expectGrid(SOLUTION);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
});

test("a hint comes in the command line's stages, is drawn, and is taken", async ({ app, page }) => {
  await app.visit(PUZZLE);
  const [hint, plain] = [page.getByRole("region", { name: "Hint" }), await app.picture.innerHTML()];
  const whole = pavane(["hint", PUZZLE]);
  await app.click("Hint");
  await expect(hint).toContainText("Hint 1 of 3");
  await expect(hint).not.toContainText("Hidden single");
  await app.click("Which technique?");
  await expect(hint).toContainText(/hidden single/i);
  await expect(hint).not.toContainText(whole);
  expect(await app.picture.innerHTML()).toBe(plain);
  await app.click("Show the step");
  await expect(hint).toContainText(whole);
  await expect.poll(() => app.picture.innerHTML()).not.toBe(plain);

  await app.click("Take the step");
  const [, cell = "", digit = ""] = /So (\w+) is (\d)/.exec(whole) ?? [];
  await app.expectCell(cell, digit);
  await expect(hint).toBeHidden();
});

test("a hint tells of a mistake first, and goes when the position changes", async ({ app, page }) => {
  await app.visit(PUZZLE);
  await app.pick("r1c1");
  await app.press("4", "?");
  await expect(page.getByRole("region", { name: "Hint" })).toContainText("r1c1");
  await app.expectCell("r1c1", "at fault");
  await app.click("Erase the mistakes");
  await app.expectGrid(PUZZLE);
  await app.press("Control+z");
  await app.expectCell("r1c1", "4");
  await expect(page.getByRole("region", { name: "Hint" })).toBeHidden();
});

test("the explanation is the command line's, with a chain drawn and proved", async ({ app, page }) => {
  const puzzle = file("web/examples/chain.json");
  const { steps } = JSON.parse(pavane(["explain", "--format", "json"], puzzle)) as { steps: unknown[] };
  await app.visit(puzzle, "explain");
  await expect(page.getByRole("group", { name: "Steps" })).toHaveText(`Step 1 of ${steps.length}`);
  const curves = app.picture.locator("path[d*=C]");
  const before = await curves.count();
  await app.button(/Chain/).click();
  await expect(page.getByRole("list", { name: "Proof" })).toContainText("Suppose");
  expect(await curves.count()).toBeGreaterThan(before + 8);

  await app.click("Last step");
  await app.press("ArrowLeft");
  await expect(page.getByRole("group", { name: "Steps" })).toContainText(`Step ${steps.length - 1} of`);
  await app.click("Play from here");
  await expect(page.getByRole("gridcell", { name: /, empty/ })).toHaveCount(2);
});

test("an explanation from the start sets aside the entries that a file came with", async ({ app, page }) => {
  const document = JSON.parse(pavane(["convert", "--format", "fpuzzles", PUZZLE])) as { grid: object[][] };
  document.grid[0]?.splice(0, 1, { value: 4 });
  await app.visit(JSON.stringify(document), "explain");
  await expect(page.getByRole("region", { name: "Explanation" })).toContainText(/mistake|wrong/i);
  await app.choose("From the start");
  await app.click("Play from here");
  await app.expectGrid(PUZZLE);
});
