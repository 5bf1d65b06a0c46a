/** The page as its user sees it. Every test also fails on an error in the console, or a request to another host. */

import { readFile } from "node:fs/promises";

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export class App {
  readonly verdict: Locator;
  readonly alert: Locator;
  readonly picture: Locator;

  constructor(readonly page: Page) {
    this.verdict = page.getByRole("status", { name: "Verdict" });
    this.alert = page.getByRole("alert").filter({ hasText: /\S/ });
    this.picture = page.locator(".board svg");
  }

  /** Follows a link to the page. Without a puzzle, it is the bare address. */
  async visit(puzzle?: string, view = "play"): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(puzzle ? `./#v=1&view=${view}&puzzle=${encodeURIComponent(puzzle)}` : "./");
    await expect(this.page.locator(".board, .links")).toBeVisible();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true }).filter({ visible: true }).last();
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async choose(...names: string[]): Promise<void> {
    for (const name of names) await this.page.getByRole("radio", { name, exact: true }).check();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  cell(name: string): Locator {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  async pick(cells: string): Promise<void> {
    for (const name of cells.split(" ")) await this.cell(name).click();
  }

  async middleOf(name: string): Promise<{ x: number; y: number }> {
    const { x = NaN, y = NaN, width = 0, height = 0 } = (await this.cell(name).boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The pointer jumps from each of the cells to the next. */
  async drag(cells: string): Promise<void> {
    for (const [index, name] of cells.split(" ").entries()) {
      const { x, y } = await this.middleOf(name);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** What a screen reader says of the cell must have this part. */
  async expectCell(name: string, part: string): Promise<void> {
    await expect(this.cell(name)).toHaveAccessibleName(new RegExp(`, ${part}(,|$)`));
  }

  /** The clues and entries, as one line. */
  async expectGrid(line: string): Promise<void> {
    const labels = () => this.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const digit = (label: string | null) => /^\w+, (?:clue )?(\w)\b/.exec(label ?? "")?.[1] ?? ".";
    await expect.poll(async () => (await labels()).map(digit).join("")).toBe(line);
  }

  async paste(text: string): Promise<void> {
    await this.page.context().grantPermissions(["clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("ControlOrMeta+v");
  }

  async drop(name: string, content: string | Buffer): Promise<void> {
    const make = ([name, bytes]: readonly [string, readonly number[]]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    };
    const dataTransfer = await this.page.evaluateHandle(make, [name, [...Buffer.from(content)]] as const);
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  /** The file that a button of the Share dialog gives. */
  async download(button: string): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.click("Share", button);
    const bytes = await readFile(await (await download).path());
    await this.click("Close");
    return bytes;
  }
}

export const test = base.extend<{ app: App }>({
  app: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      // A test that cuts the network expects this one.
      if (message.type() === "error" && !message.text().includes("ERR_FAILED")) faults.push(message.text());
    });
    page.context().on("request", (request) => {
      if (!request.url().startsWith(String(baseURL)) && !request.url().startsWith("blob:")) faults.push(request.url());
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});
