/** An inquiry that has no answer: its progress and a way to stop it, or why it ended. */

import type { JSX } from "preact";

import type { Inquiry } from "../engine/inquiry";
import { searchFetched } from "../engine/modules";

interface Props {
  of: Inquiry<unknown>;
  /** As `Counting`. */
  doing: string;
}

export function Pending({ of: inquiry, doing }: Props): JSX.Element | null {
  switch (inquiry.state) {
    case "idle":
    case "done":
      return null;
    case "working":
      return searchFetched.value === undefined ? (
        <Busy doing={doing} progress={inquiry.progress} onStop={inquiry.stop} />
      ) : (
        <Busy doing="Fetching the solver" progress={searchFetched.value} onStop={inquiry.stop} />
      );
    case "stopped":
    case "failed":
      return (
        <div class="pending">
          {inquiry.state === "failed" ? <Refusal message={inquiry.error} /> : <span>{doing} was stopped.</span>}
          <button type="button" onClick={inquiry.retry}>
            Try again
          </button>
        </div>
      );
  }
}

/** With no `progress`, the bar only shows that work goes on. */
export function Busy({
  doing,
  progress = 0,
  onStop,
}: {
  doing: string;
  progress?: number;
  onStop: () => void;
}): JSX.Element {
  return (
    <div class="pending working">
      <span>{doing}…</span>
      <progress key={progress > 0} aria-label={doing} {...(progress > 0 && { value: progress })} />
      <button type="button" onClick={onStop} aria-label={`Stop ${doing.toLowerCase()}`}>
        Stop
      </button>
    </div>
  );
}

export function Refusal({ message }: { message: string }): JSX.Element {
  return (
    <p class="refusal" role="alert">
      {message}
    </p>
  );
}
