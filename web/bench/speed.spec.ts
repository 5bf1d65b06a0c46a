/**
 * Times the engine in Chromium beside the native command line, in turns. See docs/speed.md.
 *
 *     SETS="typical.txt hardest.txt" npm run bench
 */

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { expect, type Page, test } from "@playwright/test";

import type * as Engine from "#engine/js/browser.js";

import { pavanePath, ROOT } from "../tests/support/programs";

const ROUNDS = Number(process.env.ROUNDS ?? 7);

type Work = (engine: typeof Engine, puzzles: string[]) => unknown[];

/** The command, the same work in the browser, and how many puzzles of a set it takes at most. */
const RACES: Record<string, [command: string, work: Work, most: number]> = {
  checkMany: ["check", (engine, puzzles) => engine.checkMany(puzzles), Infinity],
  check: ["check", (engine, puzzles) => puzzles.map((puzzle) => engine.check(puzzle)), Infinity],
  rate: ["rate", (engine, puzzles) => puzzles.map((puzzle) => engine.rate(puzzle)), Number(process.env.RATED ?? 30)],
};

async function loadEngine(page: Page): Promise<void> {
  const html = `<script type="importmap">{ "imports": { "#search": "/search/search.js" } }</script>`;
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") return route.fulfill({ contentType: "text/html", body: html });
    return route.fulfill({ path: join(ROOT, "web/engine/dist", pathname) });
  });
  await page.goto("http://localhost/");
  await page.evaluate(`import("/js/browser.js").then((engine) => (globalThis.engine = engine).init())`);
}

/** In milliseconds, for a whole process. */
function timeNative(args: string[]): number {
  const start = performance.now();
  const { status } = spawnSync(pavanePath("release"), [...args, "--threads", "1"], { stdio: "ignore" });
  expect(status, "run `cargo build --release`, and give puzzles with one solution").toBe(0);
  return performance.now() - start;
}

function timeBrowser(page: Page, work: Work): Promise<number> {
  return page.evaluate(
    `{ const start = performance.now(); (${String(work)})(engine, puzzles); performance.now() - start }`,
  );
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

test("the browser beside the command line", async ({ page, browser }) => {
  await loadEngine(page);
  console.log(`Chromium ${browser.version()}`);
  const rows = [];
  for (const set of process.env.SETS?.split(" ") ?? [join(ROOT, "examples/puzzles.txt")]) {
    for (const [call, [command, work, most]] of Object.entries(RACES)) {
      const puzzles = readFileSync(set, "utf8").trim().split("\n").slice(0, most);
      const path = test.info().outputPath("set.txt");
      writeFileSync(path, puzzles.join("\n"));
      await page.evaluate((puzzles) => void Object.assign(globalThis, { puzzles }), puzzles);

      // The first run is of code that the browser has not yet optimised.
      const cold = await timeBrowser(page, work);
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) {
        const native = timeNative([command, path]);
        // It has the browser's 128-bit vectors. Only a search can be told to use it.
        const portable = command === "check" ? timeNative([command, path, "--backend", "portable"]) : NaN;
        rounds.push({ native, portable, browser: await timeBrowser(page, work) });
      }
      const figure = (value: number): number => Number(value.toPrecision(3));
      const each = (milliseconds: number): number => figure((1000 * milliseconds) / puzzles.length);
      rows.push({
        set: basename(set),
        call,
        "cold, µs": each(cold),
        "warm, µs": each(median(rounds.map(({ browser }) => browser))),
        "native, µs": each(median(rounds.map(({ native }) => native))),
        "times native": figure(median(rounds.map(({ browser, native }) => browser / native))),
        "times portable": figure(median(rounds.map(({ browser, portable }) => browser / portable))),
      });
    }
  }
  console.table(rows);
});
