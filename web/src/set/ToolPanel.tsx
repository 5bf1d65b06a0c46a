/** The setter's toolbox. */

import type { JSX } from "preact";

import type { Content, Description } from "#engine/desk/desk.js";

import { range } from "../board/cells";
import { keepFocus, Keypad } from "../board/Keypad";
import { picked } from "../board/selection";
import { Action, Check, Choice } from "../parts/controls";
import { choose, settings } from "../state/settings";
import { edit, edits, travel } from "./edits";
import { addShape, eraseShape, type Group, group, takeGroup, takeTool, tool, typed, writeClue } from "./toolbox";
import { REGION, SWITCHES, type Tool, TOOLS } from "./tools";

const GROUPS = (["Clues", ...Object.keys(TOOLS), "Grid"] as Group[]).map((name) => [name, name] as const);

export function ToolPanel({ description, cells }: { description: Description; cells: Content[] }): JSX.Element {
  const { size } = description;
  const [held, shown] = [tool.value, group.value];
  return (
    <section class="pad" aria-label="Tools">
      <Choice look="bar" label="Kind of tool" options={GROUPS} value={shown} onChange={takeGroup} />
      {shown === "Clues" && <Keypad size={size} cells={cells} onDigit={(digit) => writeClue(digit, size)} />}
      {shown === "Grid" && <Switches on={description.switches} />}
      {held && shown !== "Clues" && shown !== "Grid" && (
        <>
          <Choice
            look="chips"
            label="Tool"
            options={TOOLS[shown].map((each) => [each, each.name] as const)}
            value={held}
            onChange={takeTool}
          />
          <ShapeForm held={held} size={size} />
        </>
      )}
      <div class="actions">
        <Action icon="undo" label="Undo" isSpent={edits.value.undo.length === 0} onClick={() => travel("undo")} />
        <Action icon="redo" label="Redo" isSpent={edits.value.redo.length === 0} onClick={() => travel("redo")} />
        <Action icon="erase" label="Erase" onClick={() => (held ? eraseShape(held, size) : writeClue(null, size))} />
      </div>
      {shown === "Clues" && (
        <Check isOn={settings.value.movesOn} onChange={(movesOn) => choose({ movesOn })}>
          Move on after each digit, to type a grid in
        </Check>
      )}
    </section>
  );
}

function ShapeForm({ held, size }: { held: Tool; size: number }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    void addShape(held, size);
  };
  return (
    <form class="shape" onSubmit={submit}>
      <p class="quiet">{held.how}</p>
      <div class="row">
        {held.value && (
          <label class="inline">
            {held.value.label}
            <input
              type="text"
              inputMode={held.value.isDigits && size > 9 ? "text" : "numeric"}
              autocomplete="off"
              placeholder={held.value.placeholder}
              value={typed.value}
              onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            />
          </label>
        )}
        <button class="primary" onMouseDown={keepFocus}>
          Add
        </button>
        {picked.value.length > 0 && (
          <button type="button" onClick={() => (picked.value = [])}>
            Unpick
          </button>
        )}
      </div>
      {held === REGION && <Boxes size={size} />}
    </form>
  );
}

/** Ways to replace all regions at once. */
function Boxes({ size }: { size: number }): JSX.Element {
  const heights = range(size).filter((rows) => rows > 1 && size % rows === 0);
  return (
    <div class="row">
      {heights.map((rows) => (
        <button type="button" onClick={() => void edit("Boxes made", [], { do: "boxes", rows })}>
          {rows}×{size / rows} boxes
        </button>
      ))}
      <button type="button" onClick={() => void edit("Regions removed", [], { do: "switch", rule: "latin", on: true })}>
        No regions
      </button>
    </div>
  );
}

function Switches({ on: names }: { on: string[] }): JSX.Element {
  return (
    <div class="chips" role="group" aria-label="Rules for the whole grid">
      {Object.entries(SWITCHES).map(([rule, name]) => {
        const on = !names.includes(rule);
        return (
          <button
            aria-pressed={!on}
            onClick={() => void edit(`${name} ${on ? "on" : "off"}`, [], { do: "switch", rule, on })}
          >
            {name}
          </button>
        );
      })}
    </div>
  );
}
