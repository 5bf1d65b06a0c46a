/** Long work: it shows progress, can be stopped, never holds the page up, and never answers late. */

import { expect, test } from "./support/page";
import { blank, LOOSE, PUZZLE } from "./support/puzzles";

/** Nobody has counted its solutions. */
const ENDLESS = blank(16);

test("a count that cannot end gives an estimate, runs on request, and is stopped", async ({ app, page }) => {
  await app.visit(ENDLESS, "set");
  await expect(app.verdict).toHaveText(/^About \d\.\d+ × 10⁹⁸ solutions, ± \d+%$/, { timeout: 60_000 });
  await app.click("Count them all");
  await expect(page.getByRole("progressbar", { name: "Counting" })).toBeVisible();
  await app.click("Stop counting");
  await expect(page.getByText("Counting was stopped.")).toBeVisible();
});

test("a change takes the place of endless work", async ({ app }) => {
  await app.visit(ENDLESS, "set");
  await app.click("Count them all");
  await app.pick("r1c1");
  await app.press("1");
  await app.expectCell("r1c1", "clue 1");
  await app.click("Count them all");
  await app.paste(LOOSE);
  await expect(app.verdict).toHaveText("4 solutions");
});

test("while an answer is on its way, the one before is not shown", async ({ app, page }) => {
  // Calls to the solver are held back, as on a slow phone.
  await page.addInitScript(() => {
    const post = Reflect.get(Worker.prototype, "postMessage") as (this: Worker, message: unknown) => void;
    Worker.prototype.postMessage = function (message: { name?: string }) {
      const send = () => post.call(this, message);
      if (message.name === "check" && document.body.dataset.slow) addEventListener("hurry", send, { once: true });
      else send();
    };
  });
  await app.visit(LOOSE, "set");
  await app.expectCell("r3c2", "candidates 1 3");
  await page.evaluate(() => (document.body.dataset.slow = "yes"));
  await app.pick("r3c1");
  await app.press("2");
  await app.expectCell("r3c1", "clue 2");
  await expect(page.getByRole("progressbar", { name: "Checking" })).toBeVisible();
  await expect(app.verdict).toBeEmpty();
  await expect(app.cell("r3c2")).not.toHaveAccessibleName(/candidates/);

  await app.press("1");
  await app.expectCell("r3c1", "clue 1");
  await page.evaluate(() => {
    delete document.body.dataset.slow;
    dispatchEvent(new Event("hurry"));
  });
  await expect(app.verdict).toHaveText("No solution");
});

test("generating is stopped, and the next order is filled", async ({ app, page }) => {
  await app.visit(PUZZLE);
  await app.click("New", "Sandwich");
  await page.getByLabel("Size").selectOption("25×25");
  await app.click("Generate");
  await expect(page.getByRole("progressbar", { name: "Generating" })).toBeVisible();
  await app.click("Stop generating");
  await page.getByLabel("Size").selectOption("4×4");
  await app.click("Generate");
  await expect(page.locator(".title")).toContainText("4x4");
});

test("a solver that could not be fetched is told of, and fetched again", async ({ app, page }) => {
  await page.route("**/search-*.bin", (route) => route.abort());
  await app.visit(LOOSE, "set");
  await expect(app.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await app.click("Try again");
  await expect(app.verdict).toHaveText("4 solutions");
});
