/** The npm package, as a user installs it. */

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";

import { expect, test } from "@playwright/test";

import * as engine from "#engine/js/node.js";

import { pavane, ROOT } from "./support/programs";
import { blank, file, LOOSE, PUZZLE, SOLUTION } from "./support/puzzles";

const BROKEN = `4${PUZZLE.slice(1)}`;

test("the packed package has types, and runs the manual's example in Node", () => {
  const cwd = test.info().outputPath("project");
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { cwd, encoding: "utf8" }).trim();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), `{ "type": "module" }`);
  run("npm", "install", "--offline", "--no-audit", `./${run("npm", "pack", "--silent", join(ROOT, "web/engine"))}`);

  const example = /```js\n(.*?)```/s.exec(file("docs/javascript.md"))?.[1] ?? "";
  writeFileSync(
    join(cwd, "main.ts"),
    `${example}\n// @ts-expect-error A puzzle is text.\nexport const wrong = () => check(5);\n`,
  );
  run(join(ROOT, "web/node_modules/.bin/tsc"), "--ignoreConfig", "--strict", "--module", "nodenext", "main.ts");
  const shown = [...example.matchAll(/^console.*\/\/ (.*)/gm)].map(([, output]) => output);
  expect(shown.length).toBeGreaterThan(3);
  expect(stripVTControlCharacters(run("node", "main.js")).split("\n")).toEqual(shown);
});

test("its answers are the command line's", () => {
  const killer = file("examples/killer.json");
  expect(engine.solve(PUZZLE)).toBe(SOLUTION);
  expect(engine.solve(BROKEN)).toBeUndefined();
  expect(engine.solve(killer)).toBe(pavane(["solve"], killer));
  expect(engine.checkMany([PUZZLE, LOOSE, BROKEN, killer])).toEqual(["unique", "multiple", "unsolvable", "unique"]);
  expect(engine.count(LOOSE)).toEqual({ count: "4", exact: true });
  expect(engine.candidates(LOOSE)[8]).toEqual([2, 4]);
  expect(engine.diagnose(BROKEN).suspects.clues).toContainEqual({ row: 1, col: 1, digit: 4 });
  expect(engine.hint(PUZZLE).steps[0]?.stages[2]).toBe(pavane(["hint", PUZZLE]));
  expect(engine.explain(killer).status).toBe("solved");
  expect(pavane(["rate"], killer)).toContain(engine.rate(killer).rating.toFixed(1));
  expect(engine.generate({ seed: 5, level: "hard" }).puzzle).toBe(
    pavane(["generate", "--seed", "5", "--level", "hard"]),
  );
  expect(engine.convert(PUZZLE, "sdk")).toBe(pavane(["convert", "--format", "sdk", PUZZLE]));
  expect(Number(engine.estimate(blank(4)).estimate) / 288).toBeCloseTo(1, 1);
});

test("a timeout stops a search, and is never taken for an answer", () => {
  const reports: number[] = [];
  expect(engine.count(blank(16), { timeout: 0.3, onProgress: (done) => reports.push(done) }).exact).toBe(false);
  expect(reports).not.toEqual([]);
  expect(() => engine.generate({ size: 25, rules: ["sandwich"] }, { timeout: 0.05 })).toThrow(/time/);
});

test("bad input is an error with its cause, after which the engine works on", () => {
  expect(() => engine.check(PUZZLE.slice(1))).toThrow(/80 cells/);
  expect(() => engine.checkMany([PUZZLE, "x"])).toThrow(/^puzzles\[1\]/);
  expect(() => engine.rate(LOOSE)).toThrow(/solution/);
  expect(() => engine.convert(file("examples/killer.json"), "line")).toThrow(/cannot hold/);
  expect(() => engine.generate({ sise: 4 } as never)).toThrow(/^in the options: unknown field `sise`/);
  const takers = Object.entries(engine).filter(([name]) => !["generate", "init"].includes(name));
  for (const [name, call] of takers) expect(() => (call as (value: unknown) => unknown)(5), name).toThrow(TypeError);
  expect(engine.read(`${PUZZLE}\nx${PUZZLE}\n`)).toMatchObject([{ puzzle: PUZZLE, line: 1 }, { error: /line 2/ }]);
  expect(engine.check(PUZZLE)).toBe("unique");
});
