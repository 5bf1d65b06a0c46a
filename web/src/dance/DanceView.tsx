/** Algorithm X, as the engine runs it, a step at a time. */

import type { JSX } from "preact";

import { useInquiry } from "../engine/inquiry";
import { tutor } from "../engine/lanes";
import type { Problem } from "../engine/search.worker";
import { Choice } from "../parts/controls";
import { Pending } from "../parts/Pending";
import type { Work } from "../state/work";
import { Search } from "./Search";
import { problemOf, stage, watch, watchOwn } from "./subjects";

const SUBJECTS = [
  ["matrix", "A matrix"],
  ["packing", "A packing"],
  ["sudoku", "This Sudoku"],
] as const;

export function DanceView({ work }: { work: Work }): JSX.Element {
  const problem = problemOf(stage.value, work.puzzle);
  const [kind] = problem;
  const matrix = useInquiry((task) => tutor.call("matrix", [problem], task), problem);
  return (
    <>
      <div class="banner">
        <div class="title">
          <h1>Dancing links</h1>
          <p>Knuth’s Algorithm X, from the engine’s own trace</p>
        </div>
        <Choice look="bar" label="Problem" options={SUBJECTS} value={kind} onChange={(subject) => watch({ subject })} />
      </div>
      {matrix.value ? (
        <Search key={problem.join()} problem={problem} matrix={matrix.value} />
      ) : (
        <div class="floor">
          <Pending of={matrix} doing="Building the matrix" />
        </div>
      )}
      {kind !== "sudoku" && <OwnProblem key={kind} problem={problem} />}
    </>
  );
}

function OwnProblem({ problem: [kind, text] }: { problem: Problem }): JSX.Element {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    watchOwn([kind, (event.currentTarget as HTMLFormElement).querySelector("textarea")?.value ?? ""]);
  };
  return (
    <details class="card">
      <summary>Change the problem</summary>
      <form class="fields" onSubmit={submit}>
        <label class="field">
          {kind === "matrix" ? "DLX text, a matrix of 0 and 1, or a list of sets" : "A board and its pieces"}
          <textarea
            key={text}
            class="code"
            rows={10}
            placeholder="Leave it empty for the page’s own problem."
            spellcheck={false}
            defaultValue={text}
          />
        </label>
        <button class="primary">Watch it</button>
      </form>
    </details>
  );
}
