/** The keyboard alone, a phone, a screen reader's tree, and both themes. */

import axe from "axe-core";

import { type App, expect, test } from "./support/page";
import { EMPTY, file, PUZZLE } from "./support/puzzles";

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** Presses Tab until the focus is on what has this name. */
async function tabTo(app: App, name: RegExp): Promise<void> {
  const focused = () => {
    const element = document.activeElement;
    return element?.ariaLabel ?? (element?.closest("label") ?? element)?.textContent ?? "";
  };
  for (let tabs = 0; tabs < 60; tabs++) {
    await app.press("Tab");
    if (name.test(await app.page.evaluate(focused))) return;
  }
  throw new Error(`Tab never comes to ${name.source}`);
}

test("a puzzle is begun, set and played by keyboard alone", async ({ app, page }) => {
  await app.visit();
  await tabTo(app, /^New$/);
  await app.press("Enter");
  await tabTo(app, /^4×45×5/);
  await app.press("Home");
  await tabTo(app, /^Set my own/);
  await app.press("Enter");
  await expect(app.verdict).toHaveText("288 solutions");
  await expect(app.button("New")).toBeFocused();

  await tabTo(app, /^Clues$/);
  await app.press("ArrowRight");
  await tabTo(app, /^r1c1,/);
  await app.press("Shift+ArrowRight", "3", "Enter");
  await app.expectCell("r1c1", "the cage of 3 at r1c1");
  await tabTo(app, /^Areas$/);
  await app.press("ArrowRight");
  await tabTo(app, /^r1c2,/);
  await app.press("Space", "ArrowDown", "ArrowRight", "Space", "Enter");
  await app.expectCell("r2c3", "the thermometer from r1c2 to r2c3");
  await expect(app.verdict).toHaveText("12 solutions");

  await tabTo(app, /^Play$/);
  await app.press("Enter");
  await tabTo(app, /^r2c3,/);
  await app.press("2");
  await expect(page.locator("[aria-live=polite]")).toHaveText("2 in r2c3");
  await expect(app.cell("r2c3")).toBeFocused();
});

test("the arrows enter the grid, and the focus returns there from a button that goes", async ({ app, page }) => {
  await app.visit(PUZZLE);
  await app.press("ArrowRight", "?");
  await expect(app.cell("r1c2")).toBeFocused();
  await expect(app.button("Which technique?")).toBeVisible();
  await tabTo(app, /^Close the hint$/);
  await app.press("Enter");
  await expect(page.getByRole("region", { name: "Hint" })).toBeHidden();
  await expect(app.cell("r1c2")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger plays, with the grid and the digits on one screen", async ({ app }) => {
    await app.visit(PUZZLE);
    await app.cell("r1c1").tap();
    await app.button("6").tap();
    await app.expectCell("r1c1", "6");
    for (const part of [app.picture, app.button("Hint")]) await expect(part).toBeInViewport({ ratio: 1 });
    await app.button("Hint").tap();
    await expect(app.button("Which technique?")).toBeInViewport({ ratio: 1 });
  });

  test("turned on its side, it still shows the grid, the verdict and the digits", async ({ app, page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await app.visit(PUZZLE, "set");
    await expect(app.verdict).toContainText("One solution");
    for (const part of [app.picture, app.verdict, app.button("9"), app.button("Help")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a finger draws a line", async ({ app, page }) => {
    await app.visit(EMPTY, "set");
    await app.choose("Lines");
    const screen = await page.context().newCDPSession(page);
    for (const [type, cell] of [
      ["touchStart", "r5c2"],
      ["touchMove", "r7c2"],
      ["touchEnd", ""],
    ] as const) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: cell ? [await app.middleOf(cell)] : [] });
    }
    await app.expectCell("r6c2", "the thermometer from r5c2 to r7c2");
  });
});

test("End scrolls the page, unless the focus is in the grid", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await app.visit();
  await app.press("End");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await app.cell("r2c1").focus();
  await app.press("End");
  await expect(app.cell("r2c9")).toBeFocused();
});

test("the theme is the system's until another is chosen, and the grid follows it", async ({ app, page }) => {
  const paper = app.picture.locator("rect").first();
  await app.visit();
  await expect(paper).toHaveAttribute("fill", "#ffffff");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(paper).toHaveAttribute("fill", "#1c1c1c");
  await app.click("Dark theme");
  await page.reload();
  await expect(paper).toHaveAttribute("fill", "#ffffff");
});

for (const [screen, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", ...PHONE },
} as const)) {
  test.describe(screen, () => {
    test.use(options);

    test("axe finds no fault in any view or dialog, and nothing is wider than the screen", async ({ app, page }) => {
      const audit = async (where: string, shown: string) => {
        await expect(page.locator(shown).first()).toBeVisible();
        const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
        expect(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          where,
        ).toEqual([]);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width, where).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
      };
      await app.visit(file("web/examples/killer.json"));
      await page.evaluate(axe.source);
      await app.click("Fill in the notes", "Hint", "Which technique?", "Show the step");
      await audit("play", ".hint details");
      await app.click("Explain");
      await audit("explain", ".path");
      await app.click("Dance");
      await app.choose("A packing");
      await audit("dance", ".links");
      await app.click("Open", "A broken killer");
      await app.choose("Lines");
      await audit("set", "[aria-label=Suspects]");
      for (const name of ["Open", "New", "Share", "Help"]) {
        await app.click(name);
        await audit(name, "dialog");
        await app.click("Close");
      }
    });
  });
}
