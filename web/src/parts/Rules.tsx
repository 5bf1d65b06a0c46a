/** A puzzle's title and rules. The setter's words are shown as text, whatever they hold. */

import type { JSX } from "preact";

import type { Description, KeyItem, Picture } from "#engine/desk/desk.js";

import { symbolOf } from "../board/cells";
import { Svg } from "./Svg";

export function Title({ description: { title, author, rules } }: { description: Description }): JSX.Element {
  return (
    <div class="title">
      <h1 dir="auto">{title || "Sudoku"}</h1>
      <p>
        {author && (
          <>
            by <bdi>{author}</bdi> ·{" "}
          </>
        )}
        {rules}
      </p>
    </div>
  );
}

export function Key({ items }: { items: KeyItem[] }): JSX.Element {
  return (
    <ul class="key">
      {items.map(({ svg, words }) => (
        <li>
          {svg && <Svg markup={svg} />}
          <span>{words}</span>
        </li>
      ))}
    </ul>
  );
}

/** A drawing that stands for no rule that we know is not applied, which the reader must be told. */
export function Caveat({ description }: { description: Description }): JSX.Element | null {
  return description.drawings ? <p class="caveat">Note: {description.drawings}</p> : null;
}

export function Rules({ description, picture }: { description: Description; picture: Picture }): JSX.Element {
  const region = picture.cells.find((cell) => cell.region)?.region?.split(" ")[0];
  const houses = region ? `row, column or ${region}` : "row or column";
  const basics = `Fill the grid with 1 to ${symbolOf(description.size)}, so that no digit repeats in a ${houses}.`;
  return (
    <section class="card">
      <h2>Rules</h2>
      {description.rulesText && (
        <blockquote class="words" dir="auto">
          {description.rulesText}
        </blockquote>
      )}
      <Key items={[{ svg: null, words: basics }, ...picture.key]} />
      <Caveat description={description} />
    </section>
  );
}
