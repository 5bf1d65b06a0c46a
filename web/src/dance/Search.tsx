/** One problem's search: its pictures, the buttons that move it, and each step in words. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";

import type { Matrix } from "#engine/search/search.js";

import { isOnBoard, isPlain, useKeys } from "../board/keys";
import type { Problem } from "../engine/search.worker";
import { Action, Choice } from "../parts/controls";
import { Pending } from "../parts/Pending";
import { Svg } from "../parts/Svg";
import { Links } from "./Links";
import { narrate } from "./narration";
import { type Pace, PACES, usePlayer } from "./player";

/** Of more chosen options, only the latest are named. */
const MAX_NAMED = 12;

const pace = signal<Pace>("Slow");

export function Search({ problem, matrix }: { problem: Problem; matrix: Matrix }): JSX.Element {
  const player = usePlayer(problem, pace.value);
  const { frame, isPlaying } = player;
  const [isAtStart, isOver] = [frame?.step === 0, frame?.event.kind === "end"];
  useKeys((event) => {
    if (!isPlain(event) || event.target instanceof HTMLInputElement) return undefined;
    if (event.key === " " && isOnBoard(event)) return player.switchPlaying;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    return by ? () => player.move(by) : undefined;
  });
  const named = frame?.chosen.slice(-MAX_NAMED).map((option) => matrix.options[option]) ?? [];

  return (
    <>
      <div class="floor">
        {frame?.svg && <Svg markup={frame.svg} label="What the chosen options make" />}
        {frame && <Links matrix={matrix} frame={frame} />}
      </div>
      <div class="pad transport">
        <div class="actions">
          <Action icon="first" label="Restart" isSpent={isAtStart} onClick={() => player.goTo(0)} />
          <Action icon="previous" label="Back" isSpent={isAtStart} onClick={() => player.move(-1)} />
          <Action
            icon={isPlaying ? "pause" : "play"}
            label={isPlaying ? "Pause" : "Run"}
            onClick={player.switchPlaying}
          />
          <Action icon="next" label="Step" isSpent={isOver} onClick={() => player.move(1)} />
          <Action icon="last" label="Cover" isSpent={isOver} onClick={player.findCover} />
        </div>
        <p role="status" aria-label="Step" aria-live={isPlaying ? "off" : "polite"} class="reason">
          {frame && narrate(matrix, frame)}
        </p>
        <Pending of={player.seeking} doing="Searching" />
      </div>
      <section class="card" aria-label="The search">
        <Choice
          look="bar"
          label="Pace"
          options={Object.keys(PACES).map((name) => [name as Pace, name] as const)}
          value={pace.value}
          onChange={(chosen) => (pace.value = chosen)}
        />
        <dl class="tally">
          {Object.entries({
            Step: frame?.step,
            Guesses: frame?.depth,
            "Options left": frame?.live.length,
            Covers: frame?.covers,
          }).map(([name, count]) => (
            <div>
              <dt>{name}</dt>
              <dd>{count?.toLocaleString("en")}</dd>
            </div>
          ))}
        </dl>
        <p class="quiet">
          Each column is an item, headed by the number of ways to cover it. Each row is an option: blue once it is
          chosen, and out of line while it is unlinked.
        </p>
        {named.length > 0 && (
          <p class="long">
            Chosen: {(frame?.chosen.length ?? 0) > MAX_NAMED && "… "}
            {named.join("; ")}
          </p>
        )}
      </section>
    </>
  );
}
