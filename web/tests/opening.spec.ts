/** Getting a puzzle in. */

import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { expect, test } from "./support/page";
import { pavane, ROOT } from "./support/programs";
import { blank, EMPTY, file, PUZZLE } from "./support/puzzles";

test("the first load is under 700 KB compressed, and can be played", async ({ app, page }) => {
  const bodies: Promise<Buffer>[] = [];
  page.context().on("response", (response) => bodies.push(response.body()));
  await app.visit();
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(700_000);

  await page.context().route("**", (route) => route.abort());
  await app.pick("r1c1");
  await app.press("2");
  await app.expectCell("r1c1", "2");
});

test("a grid is typed into the dialog", async ({ app, page }) => {
  await app.visit();
  await app.click("Open");
  await page.keyboard.insertText(PUZZLE.replace(/.{9}/g, "$&\n"));
  await app.click("Open");
  await app.expectGrid(PUZZLE);
});

test("a grid is typed into the cells", async ({ app, page }) => {
  await app.visit(EMPTY, "set");
  await page.getByLabel("Move on after each digit").check();
  await app.pick("r1c1");
  await page.keyboard.type("7");
  await app.press("Backspace");
  await page.keyboard.type(PUZZLE);
  await app.expectGrid(PUZZLE);
  await expect(app.verdict).toContainText("One solution");
});

for (const format of ["grid", "sdk", "hodoku", "json", "fpuzzles-link"]) {
  test(`a paste of the ${format} format opens`, async ({ app }) => {
    await app.visit();
    await app.paste(pavane(["convert", "--format", format, PUZZLE]));
    await app.expectGrid(PUZZLE);
  });
}

test("a file opens when dropped or chosen, also as Windows saves it", async ({ app, page }) => {
  await app.visit();
  await app.drop("puzzle.txt", Buffer.from(`\ufeff${PUZZLE}\r\n`, "utf16le"));
  await app.expectGrid(PUZZLE);
  await app.click("Open");
  await page.locator("input[type=file]").setInputFiles(`${ROOT}/examples/killer.json`);
  await expect(page.locator(".title")).toContainText("cages");
});

test("a file of several records offers each, and tells of the bad ones", async ({ app, page }) => {
  await app.visit();
  await app.drop("set.txt", `${EMPTY}\n${PUZZLE.slice(1)}\n${PUZZLE}\n`);
  const records = page.getByRole("list", { name: "Records" }).getByRole("listitem");
  await expect(records).toHaveText([/^Line 1/, /line 2.*80/, /^Line 3/]);
  await records.last().getByRole("button").click();
  await app.expectGrid(PUZZLE);
});

test("a refusal has the reader's words, and leaves the puzzle open", async ({ app }) => {
  await app.visit(PUZZLE);
  for (const [text, words] of [
    [PUZZLE.slice(1), /80 cells/],
    [blank(9, { fog: [{ cell: "R1C1" }] }), /fog/],
    ["https://sudokupad.app/abc123", /short SudokuPad link/],
  ] as const) {
    await app.paste(text);
    await expect(app.alert).toHaveText(words);
    await app.press("Escape");
  }
  await app.expectGrid(PUZZLE);
});

test("a file past the limit is refused unread", async ({ app, page }) => {
  await app.visit();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new ArrayBuffer(65 << 20)], "big.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(app.alert).toContainText("big.txt: it is over 64 MB");
});

test("every example opens, and only the broken one has no solution", async ({ app, page }) => {
  await app.visit(EMPTY, "set");
  for (const name of readdirSync("examples")) {
    const { title } = JSON.parse(file(`web/examples/${name}`)) as { title: string };
    await app.click("Open", title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(app.verdict).toContainText(name === "broken.json" ? "No solution" : "One solution");
  }
});

test("a puzzle is generated to order", async ({ app, page }) => {
  await app.visit();
  await app.click("New", "Killer");
  await page.getByLabel("Size").selectOption("6×6");
  await page.getByLabel("Level").selectOption("Easy");
  await app.click("Generate");
  await expect(page.locator(".title")).toContainText(/6x6, \d+ cages/);
  await app.click("Set");
  await expect(app.verdict).toContainText("One solution · easy");
});

test("every variant and symmetry on offer is one that the generator knows", async ({ app, page }) => {
  await app.visit();
  await app.click("New");
  const rules = await page.getByRole("group", { name: "Variants" }).getByRole("button").allTextContents();
  const symmetries = await page.getByLabel("Symmetry").getByRole("option").allTextContents();
  for (const rule of rules)
    expect(pavane(["generate", "--seed", "1", "-f", "json", "--rules", rule.toLowerCase()])).toContain("{");
  for (const name of symmetries)
    expect(pavane(["generate", "--seed", "1", "--symmetry", name.toLowerCase()])).toHaveLength(81);
});
