/** The clues and rules that leave a puzzle no solution. */

import type { JSX } from "preact";

import type { Diagnosis, Parts } from "#engine/search/search.js";

import { cellOf, symbolOf } from "../board/cells";
import type { Change } from "../engine/desk.worker";
import { Remove } from "./Remove";

/** Each part by name, with the change that removes it. */
function listed({ clues, marks, rules }: Parts): [string, Change][] {
  const erase = { do: "clue", digit: null } as const;
  return [
    ...clues.map((clue): [string, Change] => [
      `the ${symbolOf(clue.digit)} in ${cellOf(clue)}`,
      [[cellOf(clue)], erase],
    ]),
    ...marks.map((cell): [string, Change] => [`the marks of ${cell}`, [[cell], erase]]),
    ...rules.map(({ name, index }): [string, Change] => [name, [[], { do: "remove", index }]]),
  ];
}

export function Blame({ puzzle, diagnosis }: { puzzle: string; diagnosis: Diagnosis }): JSX.Element {
  const [suspects, undecided] = [listed(diagnosis.suspects), listed(diagnosis.undecided)];
  const contradiction = diagnosis.contradiction ? listed(diagnosis.contradiction) : [];
  const names = (parts: [string, Change][]): string => parts.map(([name]) => name).join(", ");
  return (
    <>
      <h2>What is to blame</h2>
      {diagnosis.clashes.length > 0 && (
        <ul class="clashes">
          {diagnosis.clashes.map((clash) => (
            <li>{clash}</li>
          ))}
        </ul>
      )}
      {suspects.length > 0 && (
        <>
          <p>It has a solution without {suspects.length === 1 ? "this" : "any one of these"}:</p>
          <ul class="list" aria-label="Suspects">
            {suspects.map(([name, removal]) => (
              <li>
                <span>{name}</span>
                <Remove name={name} from={puzzle} change={removal} />
              </li>
            ))}
          </ul>
        </>
      )}
      {suspects.length + undecided.length === 0 && <p>No single clue or rule is to blame.</p>}
      {undecided.length > 0 && <p class="quiet">The search gave up on {names(undecided)}.</p>}
      {contradiction.length > 0 && diagnosis.clashes.length === 0 && (
        <p class="quiet">These cannot all hold: {names(contradiction)}.</p>
      )}
    </>
  );
}
