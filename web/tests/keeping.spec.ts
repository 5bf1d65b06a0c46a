/** Reloads, links and files. */

import { readFileSync, writeFileSync } from "node:fs";

import { App, expect, test } from "./support/page";
import { pavane } from "./support/programs";
import { blank, file, LOOSE, PUZZLE } from "./support/puzzles";

const ENTERED = `6${PUZZLE.slice(1)}`;

test("a game survives a reload, with its undo, and the bare address resumes it", async ({ app, page }) => {
  await app.visit(PUZZLE);
  await app.pick("r1c1");
  await app.press("6");
  await app.expectGrid(ENTERED);
  await page.reload();
  await app.expectGrid(ENTERED);
  await app.visit();
  await app.expectGrid(ENTERED);
  await app.click("Undo");
  await app.expectGrid(PUZZLE);
});

test("the address holds what was set, for a browser that has never seen it", async ({ app, page }) => {
  await app.visit(LOOSE, "set");
  await app.choose("Lines");
  await app.drag("r3c1 r3c2");
  await app.expectCell("r3c1", "the thermometer from r3c1 to r3c2");
  const address = page.url();
  await page.evaluate(() => localStorage.clear());
  await app.visit();
  await app.paste(address);
  await expect(app.verdict).toContainText("One solution");
  await page.goto("about:blank");
  await page.goto(address);
  await app.expectCell("r3c1", "the thermometer from r3c1 to r3c2");
});

test("Back returns to the puzzle before, as it was left", async ({ app, page }) => {
  await app.visit(PUZZLE);
  await app.pick("r1c1");
  await app.press("6");
  await app.paste(LOOSE);
  await app.expectGrid(LOOSE);
  await page.goBack();
  await app.expectGrid(ENTERED);
  await page.goForward();
  await app.expectGrid(LOOSE);
});

test("editing a puzzle loses no game of it, however much is undone", async ({ app, page }) => {
  await app.visit(LOOSE, "set");
  await app.pick("r3c1");
  await app.press("2", "ArrowRight", "1");
  await app.click("Play");
  await app.pick("r4c1");
  await app.press("4");
  await app.expectGrid("1234341221..4...");
  await app.click("Set", "Undo", "Undo");
  await app.expectGrid(LOOSE);
  await page.reload();
  await app.click("Open");
  await app.button(/5 cells to go/).click();
  await app.expectGrid("1234341221..4...");
});

test("two tabs of one game keep each other's moves", async ({ app, context }) => {
  await app.visit(PUZZLE);
  await app.pick("r1c1");
  await app.press("6");
  await app.expectGrid(ENTERED);
  const other = new App(await context.newPage());
  await other.visit();
  await other.pick("r1c2");
  await other.press("7");
  await app.expectGrid(`67${PUZZLE.slice(2)}`);
});

test("a full store is told of, and the address still keeps what is set", async ({ app, page }) => {
  await app.visit(PUZZLE, "set");
  await app.pick("r1c1");
  await app.press("6");
  await app.expectGrid(ENTERED);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // It is the aim.
      }
    }
  });
  await app.choose("Lines");
  await app.drag("r9c1 r8c1");
  await expect(app.alert).toContainText("not keeping your work");
  await page.reload();
  await app.expectCell("r9c1", "the thermometer from r9c1 to r8c1");
});

test("what version 1 stored and linked to still opens", async ({ app, page }) => {
  const { storage, address } = JSON.parse(file("web/tests/fixtures/page-v1.json")) as {
    storage: object;
    address: string;
  };
  await page.goto(`./${address}`);
  await expect(page.locator(".title")).toHaveText("Kept4x4, 1 thermometer");
  await expect(app.verdict).toHaveText("144 solutions");

  await page.evaluate((stored) => Object.assign(localStorage, stored), storage);
  await app.visit();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.expectCell("r4c4", "3");
  await app.expectCell("r1c2", "notes 2");
  await app.click("Undo", "Undo");
  await app.expectGrid(".".repeat(16));
  await expect(app.button("Undo")).toBeDisabled();
  await app.click("Dance");
  await expect(page.getByRole("status", { name: "Step" })).toContainText("3 options");
});

test("a link that is cut short or from a later version is refused, and left as it is", async ({ app, page }) => {
  const link = pavane(["convert", "--format", "fpuzzles-link", PUZZLE]).split("load=")[1] ?? "";
  for (const [fragment, cause] of [
    [`#v=1&puzzle=${link.slice(0, 80)}`, /link/],
    [`#v=2&puzzle=${PUZZLE}`, /version 2/],
  ] as const) {
    await page.goto(`./${fragment}`);
    await expect(app.alert).toHaveText(cause);
    expect(page.url()).toContain(fragment);
  }
  await page.goto(`./#puzzle=${link}`);
  await app.expectGrid(PUZZLE);
});

for (const name of ["classic-v1", "rules-v1", "small-v1", "variant-v1"]) {
  test(`the command line's save ${name} comes back whole`, async ({ app, page }) => {
    const save = file(`tests/fixtures/${name}.json`);
    await app.visit(blank(5));
    await app.drop("game.json", save);
    await expect(page.locator(".title")).not.toContainText("5x5");
    await page.reload();
    expect(JSON.parse((await app.download("Save the game")).toString())).toEqual(JSON.parse(save));
  });
}

test("the command line resumes the page's save, and reads its links", async ({ app, page }) => {
  await app.visit(PUZZLE);
  await app.pick("r1c1");
  await app.press("6");
  await app.expectGrid(ENTERED);
  writeFileSync(test.info().outputPath("game.json"), await app.download("Save the game"));
  pavane(["repl", test.info().outputPath("game.json")], `rewind grid\nsave ${test.info().outputPath("undone.json")}\n`);
  await app.drop("undone.json", readFileSync(test.info().outputPath("undone.json")));
  await app.expectGrid(PUZZLE);

  await app.click("Share");
  const link = page.getByRole("textbox", { name: "An f-puzzles link" });
  await expect(link).toHaveValue(pavane(["convert", "--format", "fpuzzles-link", PUZZLE]));
});

test("the SVG and the PDF are the command line's", async ({ app }) => {
  // The command line also prints a level, which only a unique puzzle has.
  const puzzle = blank(6, { title: "Käfig", killercage: [{ cells: ["R1C1", "R1C2"], value: "7" }] });
  await app.visit(puzzle);
  for (const kind of ["SVG", "PDF"]) {
    const path = test.info().outputPath(`killer.${kind.toLowerCase()}`);
    pavane(["convert", "-o", path], puzzle);
    expect((await app.download(kind)).equals(readFileSync(path)), kind).toBe(true);
  }
});

test("a setter's words stay text", async ({ app, page }) => {
  const markup = `<img src=x onerror="document.title='taken'"></svg><b>&amp;`;
  const custom = { version: 1, name: markup.slice(0, 11), cells: ["R1C1", "R1C2"], weights: [1, 1], total: 3 };
  await app.visit(blank(4, { title: markup, author: markup, ruleset: markup, "pavane-custom": [custom] }));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(page.locator("blockquote")).toHaveText(markup);
  await expect(page.locator(".key")).toContainText(custom.name);
  for (const view of ["Set", "Explain", "Play"]) {
    await app.click(view);
    await expect(app.picture).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  }
  await expect(page).toHaveTitle(`${markup} – pavane`);
  expect((await app.download("SVG")).toString()).not.toContain("<img");
});

test("words are kept as they are typed, go to no other puzzle, and are undone as one step", async ({ app, page }) => {
  await app.visit(PUZZLE, "set");
  await app.paste(LOOSE);
  await app.expectGrid(LOOSE);
  await page.getByText("Title and rules text").click();
  const [title, heading] = [page.getByLabel("Title"), page.getByRole("heading", { level: 1 })];
  await title.pressSequentially("A first try");
  await expect(heading).toHaveText("A first try");
  await app.click("Undo");
  await expect(title).toHaveValue("");
  await title.pressSequentially("A second");
  await expect(heading).toHaveText("A second");
  await page.goBack();
  await app.expectGrid(PUZZLE);
  await app.pick("r1c1");
  await expect(heading).toHaveText("Sudoku");
  await page.goForward();
  await expect(heading).toHaveText("A second");
});

test("a setter's undo keeps what another tab has played since", async ({ app, context }) => {
  await app.visit(LOOSE, "set");
  await app.pick("r3c1");
  await app.press("2");
  await app.expectGrid("123434122.......");
  const other = new App(await context.newPage());
  await other.visit("123434122.......");
  await other.pick("r4c1");
  await other.press("4");
  await app.click("Play");
  await app.expectGrid("123434122...4...");

  await app.click("Set", "Undo");
  await app.expectGrid(LOOSE);
  await other.press("ArrowRight", "3");
  await other.expectGrid("123434122...43..");
  await app.click("Redo", "Play");
  await app.expectGrid("123434122...43..");
});

test("a puzzle that was begun goes on when its file is dropped again", async ({ app }) => {
  await app.visit(PUZZLE);
  await app.pick("r1c1");
  await app.press("6");
  await app.paste(LOOSE);
  await app.expectGrid(LOOSE);
  await app.drop("puzzle.txt", PUZZLE);
  await app.expectGrid(ENTERED);
});
