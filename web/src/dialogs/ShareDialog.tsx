/** Taking a puzzle away: as a link, a file or a picture. */

import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

import { useErrand, useInquiry } from "../engine/inquiry";
import type { Task } from "../engine/lane";
import { desk, errands } from "../engine/lanes";
import { Check, Select } from "../parts/controls";
import { Pending, Refusal } from "../parts/Pending";
import { fragmentOf } from "../state/address";
import { hasProgress, type Work } from "../state/work";
import { Dialog } from "./Dialog";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a5", "A5"],
] as const;

/** The browser makes the name fit for a file. */
function download(name: string, type: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ShareDialog({ work }: { work: Work }): JSX.Element {
  const { puzzle, description, standing } = work;
  const fpuzzles = useInquiry((task) => desk.glance("convert", [puzzle, "fpuzzles-link"], task), [puzzle]);
  const [paper, setPaper] = useState<string>("a4");
  const [hasEntries, setHasEntries] = useState(false);
  const [lacking, setLacking] = useState("");
  const [writing, start] = useErrand();
  const name = description.title.slice(0, 80) || "sudoku";
  const drawn = hasEntries ? standing.position : puzzle;

  const savePuzzle = (): void =>
    puzzle.startsWith("{")
      ? download(`${name}.json`, "application/json", puzzle)
      : download(`${name}.txt`, "text/plain", `${puzzle}\n`);
  const saveSvg = async (task: Task): Promise<void> =>
    download(`${name}.svg`, "image/svg+xml", await errands.call("svg", [drawn], task));
  const savePdf = async (task: Task): Promise<void> => {
    const { title, author, rulesText } = description;
    setLacking(await errands.call("pdfLacks", [[title, author, rulesText].join(" ")], task));
    download(`${name}.pdf`, "application/pdf", await errands.call("pdf", [drawn, paper], task));
  };

  return (
    <Dialog title="Share and keep">
      <Link
        label="A link to this puzzle"
        address={new URL(fragmentOf({ view: "play", payload: description.payload }), location.href).href}
      />
      {fpuzzles.value && <Link label="An f-puzzles link" address={fpuzzles.value} />}
      {fpuzzles.state === "failed" && <Refusal message={fpuzzles.error} />}

      <h3>Files</h3>
      <p class="quiet">The command line reads both. A saved game has your entries, notes and undo history.</p>
      <div class="row">
        <button onClick={() => download(`${name}-game.json`, "application/json", standing.save)}>Save the game</button>
        <button onClick={savePuzzle}>Save the puzzle</button>
      </div>

      <h3>Pictures</h3>
      <div class="row">
        <button onClick={() => start(saveSvg)}>SVG</button>
        <button onClick={() => start(savePdf)}>PDF</button>
        <Select<string> label="Paper" options={PAPERS} value={paper} onChange={setPaper} />
        {hasProgress(work) && (
          <Check isOn={hasEntries} onChange={setHasEntries}>
            With my entries
          </Check>
        )}
      </div>
      <Pending of={writing} doing="Writing" />
      {lacking && <Refusal message={`The PDF’s font lacks ${lacking}. An SVG keeps every character.`} />}
    </Dialog>
  );
}

function Link({ label, address }: { label: string; address: string }): JSX.Element {
  const [field, id] = [useRef<HTMLInputElement>(null), useId()];
  const [told, setTold] = useState("");
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      setTold("Copied.");
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      setTold("It is selected: copy it with the keyboard or the menu.");
    }
  };
  return (
    <div class="field">
      <div>
        <label for={id}>{label}</label> <b role="status">{told}</b>
      </div>
      <div class="joined">
        <input ref={field} id={id} type="text" class="code" readOnly value={address} />
        <button aria-label={`Copy ${label.replace(/^A/, "a")}`} onClick={() => void copy()}>
          Copy
        </button>
      </div>
    </div>
  );
}
