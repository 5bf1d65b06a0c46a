/** Setting, with the solver looking on. */

import { SWITCHES, TOOLS } from "../src/set/tools";
import { type App, expect, test } from "./support/page";
import { pavane } from "./support/programs";
import { blank, EMPTY, file, LOOSE, PUZZLE } from "./support/puzzles";

test("the verdict, the count and the candidates follow each change and each undo", async ({ app }) => {
  await app.visit(LOOSE, "set");
  await expect(app.verdict).toHaveText("4 solutions");
  await app.expectCell("r3c1", "candidates 2 4");
  await app.pick("r3c1");
  await app.press("2");
  await expect(app.verdict).toHaveText("2 solutions");
  await app.expectCell("r4c1", "candidates 4");
  await app.expectCell("r3c2", "made unique by 1 3");
  await app.press("ArrowRight", "1");
  await expect(app.verdict).toContainText("One solution");
  await app.press("ArrowDown", "1");
  await expect(app.verdict).toHaveText("No solution");

  await app.press("Control+z", "Control+z");
  await expect(app.verdict).toHaveText("2 solutions");
  await app.click("Redo");
  await app.expectGrid("1234341221......");
});

test("the empty grid is counted exactly", async ({ app, page }) => {
  await app.visit(EMPTY, "set");
  // A busy machine may not finish within the second that a count gets unasked.
  const exact = page.getByText("Exactly 6,670,903,752,021,072,936,960 solutions.");
  await expect(exact.or(app.button("Count them all"))).toBeVisible();
  if (!(await exact.isVisible())) await app.click("Count them all");
  await expect(exact).toBeVisible();
  await expect(app.verdict).toHaveText("6.67 × 10²¹ solutions");
});

test("a mistyped clue is blamed, and can be removed", async ({ app, page }) => {
  await app.visit(`4${PUZZLE.slice(1)}`, "set");
  await expect(app.verdict).toHaveText("No solution");
  await app.expectCell("r1c1", "at fault");
  await expect(page.getByRole("list", { name: "Suspects" })).toContainText("the 4 in r1c1");
  await app.click("Remove the 4 in r1c1");
  await expect(app.verdict).toContainText("One solution");
});

test("of two rules with one name, the one to blame is removed", async ({ app }) => {
  const lines = [
    ["R1C1", "R1C2"],
    ["R1C1", "R2C1", "R3C1", "R3C2", "R2C2", "R1C2"],
  ];
  await app.visit(blank(4, { thermometer: lines.map((line) => ({ lines: [line] })) }), "set");
  await app.click("Remove the thermometer from r1c1 to r1c2");
  await expect(app.verdict).toHaveText("144 solutions");
});

test("clues are added until the puzzle is unique, as one step", async ({ app }) => {
  await app.visit(LOOSE, "set");
  await app.click("Add clues until it is unique");
  await expect(app.verdict).toContainText("One solution");
  await app.click("Undo");
  await app.expectGrid(LOOSE);
});

/** For each tool: the cells to pick, what to type, and what a cell's label must then have. */
const USES: Record<string, [cells: string, typed: string, named: string]> = {
  Cage: ["r1c1 r1c2", "12", "the cage of 12"],
  Region: ["r1c3 r1c4", "", "region"],
  "Extra region": ["r1c1 r5c5", "", "extra region"],
  Quadruple: ["r1c1 r1c2 r2c1 r2c2", "19", "quadruple"],
  Clone: ["r1c1 r1c2 r5c5 r5c6", "", "clone"],
  "Given marks": ["r1c1", "2,7", "2 7"],
  "Little killer": ["r1c2 r2c3", "30", "little killer"],
  Sandwich: ["r2c1", "10", "sandwich"],
  "X-sum": ["r1c1 r2c1", "20", "X-sum"],
  Skyscraper: ["r9c4", "3", "skyscraper"],
};

const USUAL_CELLS = { Areas: "", Outside: "", Lines: "r1c3 r2c4 r3c4", Dots: "r1c1 r1c2", Cells: "r2c3" };

async function saved(app: App): Promise<string> {
  return (await app.download("Save the puzzle")).toString();
}

test("every tool adds its rule and erases it, and together they make every kind that the library has", async ({
  app,
  page,
}) => {
  test.slow();
  await app.visit(EMPTY, "set");
  await page.getByLabel("Show the true candidates").uncheck();
  const keys = new Set<string>();
  const collect = async () => Object.keys(JSON.parse(await saved(app)) as object).forEach((key) => keys.add(key));

  for (const [group, tools] of Object.entries(TOOLS)) {
    for (const { name } of tools) {
      const [cells, typed, named] = USES[name] ?? [USUAL_CELLS[group as keyof typeof TOOLS], "", ", the "];
      const first = app.cell(cells.slice(0, 4));
      await app.choose(group, name);
      const before = (await first.getAttribute("aria-label")) ?? "";
      await app.pick(cells);
      await page.keyboard.type(typed);
      await app.press("Enter");
      await expect(first, name).toHaveAccessibleName(new RegExp(named));
      await collect();
      await first.click();
      await app.click(name === "Region" ? "3×3 boxes" : "Erase");
      await expect(first, name).toHaveAccessibleName(before);
      await app.press("Escape");
      if (name === "Region") await app.click("Unpick");
    }
  }
  await app.choose("Grid");
  for (const name of Object.values(SWITCHES)) {
    await app.click(name);
    await expect(app.button(name)).toHaveAttribute("aria-pressed", "true");
  }
  await collect();

  const rules = file("docs/variants.md").split("## Where a rule applies")[0] ?? "";
  const documented = [...rules.matchAll(/^\|[^|]+\| `(.+?)`/gm)].map(([, key = ""]) => key);
  expect(documented.length).toBeGreaterThan(35);
  expect(documented.filter((key) => !keys.has(key))).toEqual(["region", "region", "givenPencilMarks"]);
});

test("one quick drag draws a line, through cells that it skipped and round a diagonal", async ({ app }) => {
  await app.visit(EMPTY, "set");
  await app.choose("Lines");
  await app.drag("r1c1 r1c4 r3c6");
  await app.expectCell("r1c1", "the thermometer from r1c1 to r3c6");
  const { thermometer } = JSON.parse(await saved(app)) as { thermometer: unknown };
  expect(thermometer).toEqual([{ lines: [["R1C1", "R1C2", "R1C3", "R1C4", "R2C5", "R3C6"]] }]);
});

test("a rule that makes no sense is refused with the cause, and its cells stay picked", async ({ app, page }) => {
  await app.visit(EMPTY, "set");
  await app.choose("Areas");
  await app.drag("r1c1 r1c2");
  for (const [sum, cause] of [
    ["1x", /not a whole number/],
    ["40", /40/],
  ] as const) {
    await page.getByLabel("Sum").fill(sum);
    await app.click("Add");
    await expect(app.alert).toHaveText(cause);
  }
  await page.getByLabel("Sum").fill("17");
  await app.click("Add");
  await app.expectCell("r1c2", "candidates 8 9");
});

test("the count of what was set is the command line's", async ({ app }) => {
  await app.visit(blank(6), "set");
  await app.choose("Areas", "Region");
  await app.click("3×2 boxes");
  await app.choose("Grid");
  await app.click("Anti-knight");
  await app.choose("Dots", "Black dot");
  await app.drag("r1c1 r1c3");
  await app.expectCell("r1c3", "the black dot between r1c2 and r1c3");
  const count = Number(pavane(["count"], await saved(app)));
  await expect(app.verdict).toHaveText(`${count.toLocaleString("en")} solutions`);
});

test("the title and the rules text are edited, and kept", async ({ app, page }) => {
  await app.visit(LOOSE, "set");
  await page.getByText("Title and rules text").click();
  await page.getByLabel("Title").fill("Mine");
  await app.press("Tab");
  await page.keyboard.type("Ada");
  await app.press("Tab");
  await page.keyboard.type("No fog.");
  await app.click("Play");
  await expect(page.locator("blockquote")).toHaveText("No fog.");
  await page.reload();
  await expect(page.locator(".title")).toHaveText("Mineby Ada · 4x4");
  await expect(page.locator("blockquote")).toHaveText("No fog.");
});

test("a double click removes one constraint", async ({ app, page }) => {
  await app.visit(blank(4, { odd: ["R1C1", "R1C2", "R2C3"].map((cell) => ({ cell })) }), "set");
  await page.getByText("Constraints (3)").click();
  await page
    .getByRole("button", { name: /^Remove/ })
    .first()
    .dblclick({ delay: 100 });
  await app.click("Undo");
  await expect(page.getByText("Constraints (3)")).toBeVisible();
  await expect(app.button("Undo")).toBeDisabled();
});

test("a jigsaw that is not finished is pointed out", async ({ app, page }) => {
  await app.visit(blank(4), "set");
  await app.choose("Areas", "Region");
  await app.drag("r1c1 r1c4");
  await app.click("Add");
  await expect(page.getByRole("region", { name: "Findings" })).toContainText("has 2 of 4 cells");
  await app.drag("r2c1 r2c4");
  await app.click("Add");
  await expect(page.getByRole("region", { name: "Findings" })).not.toContainText("cells");
});
