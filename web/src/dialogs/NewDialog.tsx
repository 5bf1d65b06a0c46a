/** A new puzzle: one that the generator makes, or an empty grid to set. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";

import type { Level } from "#engine/search/search.js";

import { range } from "../board/cells";
import { useErrand } from "../engine/inquiry";
import { desk, errands } from "../engine/lanes";
import { Select } from "../parts/controls";
import { Pending } from "../parts/Pending";
import { open } from "../state/opening";
import { keep, work } from "../state/work";
import { Dialog } from "./Dialog";

const SIZES = range(26)
  .slice(4)
  .map((size) => [size, `${size}×${size}`] as const);
const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;
const SYMMETRIES = ["none", "rotational", "quarter-turn", "mirror", "flip", "diagonal", "anti-diagonal", "full"];
/** As the command line's `--rules` takes them. */
const RULES = [
  ...["killer", "jigsaw", "thermometer", "arrow", "kropki", "sandwich"],
  ...["diagonal", "windoku", "anti-knight", "anti-king", "non-consecutive", "disjoint-groups"],
];

interface Wish {
  size: number;
  level: Level | undefined;
  symmetry: string;
  rules: string[];
}

const wish = signal<Wish>({ size: 9, level: undefined, symmetry: "none", rules: [] });

function amend(change: Partial<Wish>): void {
  wish.value = { ...wish.value, ...change };
}

function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function named<T extends string>(names: readonly T[]): [T, string][] {
  return names.map((name) => [name, capitalised(name)]);
}

export function NewDialog(): JSX.Element {
  const { size, level, symmetry, rules } = wish.value;
  const [making, start] = useErrand();
  const generate = (): void =>
    start(async (task) => {
      const { puzzle } = await errands.call("generate", [{ size, symmetry, rules, ...(level && { level }) }], task);
      await open(puzzle, null, "play");
      // Unlike a file or a link, it exists nowhere else.
      if (work.value) keep(work.value);
    });
  const begin = (): void => start(async (task) => open(await desk.glance("blank", [size], task), null, "set"));
  const toggle = (rule: string): void =>
    amend({ rules: rules.includes(rule) ? rules.filter((other) => other !== rule) : [...rules, rule] });

  return (
    <Dialog title="A new puzzle">
      <div class="columns">
        <Select label="Size" options={SIZES} value={size} onChange={(size) => amend({ size })} />
        <Select<Level | undefined>
          label="Level"
          options={[[undefined, "Any"], ...named(LEVELS)]}
          value={level}
          onChange={(level) => amend({ level })}
        />
        <Select
          label="Symmetry"
          options={named(SYMMETRIES)}
          value={symmetry}
          onChange={(symmetry) => amend({ symmetry })}
        />
      </div>
      <div class="chips" role="group" aria-label="Variants">
        {named(RULES).map(([rule, name]) => (
          <button aria-pressed={rules.includes(rule)} onClick={() => toggle(rule)}>
            {name}
          </button>
        ))}
      </div>
      <div class="row">
        <button class="primary" onClick={generate}>
          Generate
        </button>
        <button onClick={begin}>
          Set my own on an empty {size}×{size}
        </button>
      </div>
      <Pending of={making} doing="Generating" />
    </Dialog>
  );
}
