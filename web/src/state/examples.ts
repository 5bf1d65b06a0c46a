/** The puzzles that come with the page. pavane made them all. */

const NAMES = ["classic", "chain", "killer", "thermo", "arrow", "kropki", "jigsaw", "sandwich", "broken"] as const;

export type Example = (typeof NAMES)[number];

const texts = import.meta.glob<string>("../../examples/*.json", { query: "?raw", import: "default", eager: true });

export function exampleText(name: Example): string {
  return texts[`../../examples/${name}.json`] ?? "";
}

export const EXAMPLES = NAMES.map((name) => ({
  name,
  title: (JSON.parse(exampleText(name)) as { title: string }).title,
}));
