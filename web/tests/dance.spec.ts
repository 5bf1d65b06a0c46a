/** Watching Algorithm X. */

import { type App, expect, test } from "./support/page";
import { pavane } from "./support/programs";
import { blank, file, LOOSE } from "./support/puzzles";

function step(app: App) {
  return app.page.getByRole("status", { name: "Step" });
}

test("a matrix of one's own is searched step by step, forward and back", async ({ app, page }) => {
  await app.visit(LOOSE, "dance");
  await page.getByText("Change the problem").click();
  await page.getByRole("textbox").fill("A B C\nA B\nA C\nB C\nC");
  await app.click("Watch it");
  await expect(step(app)).toContainText("4 options");
  const story = [
    ["No item has fewer ways to be covered than “A”, with 2", 4],
    ["Try “A B” for “A”. That unlinks 2 options", 1],
    ["Only “C” is left for “C”", 0],
    ["These 2 options are cover number 1", 0],
    ["Go back to “A”", 4],
    ["Try “A C” for “A”. That unlinks 3 options", 0],
    ["No way is left to cover “B”", 0],
    ["The search found 1 cover.", 0],
  ] as const;
  for (const [words, live] of story) {
    await app.click("Step");
    await expect(step(app)).toContainText(words);
    await expect(page.locator(".option.live")).toHaveCount(live);
  }
  await app.press("ArrowLeft", "ArrowLeft");
  await expect(step(app)).toContainText(story[5][0]);
  await page.reload();
  await expect(step(app)).toContainText("4 options");
});

test("a packing runs to its end, with the command line's count", async ({ app }) => {
  await app.visit(LOOSE, "dance");
  await app.drop("patio.pack", file("examples/patio.pack"));
  await expect(app.page.getByRole("img", { name: "What the chosen options make" })).toBeVisible();
  await app.choose("Flat out");
  await app.click("Run");
  const count = /\d+/.exec(pavane(["pack", "count", "examples/patio.pack"]))?.[0] ?? "";
  await expect(step(app)).toContainText(`The search found ${count} covers.`);
});

test("a Sudoku has a cover for each solution", async ({ app }) => {
  await app.visit(LOOSE, "dance");
  await app.choose("This Sudoku");
  for (const number of [1, 2, 3, 4]) {
    await app.click("Cover");
    await expect(step(app)).toContainText(`These 16 options are cover number ${number}.`);
  }
  await app.click("Cover");
  await expect(step(app)).toContainText("The search found 4 covers.");
});

test("a problem that is malformed, or too large to watch, is refused", async ({ app }) => {
  await app.visit(blank(25), "dance");
  await app.drop("bad.dlx", "A B\nA Z\n");
  await expect(app.alert).toHaveText(/line 2.*Z/);
  await app.drop("big.pack", "board 40x40\npieces pentominoes any");
  await expect(app.alert).toContainText("can be watched");
});
