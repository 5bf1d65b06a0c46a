/** The frame of the page: its header, the view, the dialog, and what is said in passing. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { DanceView } from "./dance/DanceView";
import { HelpDialog } from "./dialogs/HelpDialog";
import { NewDialog } from "./dialogs/NewDialog";
import { OpenDialog } from "./dialogs/OpenDialog";
import { ShareDialog } from "./dialogs/ShareDialog";
import { ExplainView } from "./explain/ExplainView";
import { Action } from "./parts/controls";
import { Busy, Refusal } from "./parts/Pending";
import { PlayView } from "./play/PlayView";
import { SetView } from "./set/SetView";
import { intake } from "./state/intake";
import { announcement, notice } from "./state/notice";
import { dialog, view, VIEWS } from "./state/place";
import { switchTheme, theme } from "./state/settings";
import { work } from "./state/work";

const TABS = {
  play: { name: "Play", Content: PlayView },
  set: { name: "Set", Content: SetView },
  explain: { name: "Explain", Content: ExplainView },
  dance: { name: "Dance", Content: DanceView },
};

/** Why nothing is open, if the address was refused or the engine did not start. */
export const failure = signal<string | undefined>();

export function App(): JSX.Element {
  const { Content } = TABS[view.value];
  return (
    <>
      <Header />
      <main class={view.value} tabIndex={-1}>
        {work.value ? <Content work={work.value} /> : <Nothing />}
      </main>
      {dialog.value === "open" && <OpenDialog />}
      {dialog.value === "new" && <NewDialog />}
      {dialog.value === "share" && work.value && <ShareDialog work={work.value} />}
      {dialog.value === "help" && <HelpDialog />}
      <Notices />
    </>
  );
}

function Header(): JSX.Element {
  return (
    <header class="top">
      <span class="brand">pavane</span>
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <button aria-current={name === view.value && "page"} onClick={() => (view.value = name)}>
            {TABS[name].name}
          </button>
        ))}
      </nav>
      <div class="menu">
        <button onClick={() => (dialog.value = "open")}>Open</button>
        <button onClick={() => (dialog.value = "new")}>New</button>
        <button disabled={!work.value} onClick={() => (dialog.value = "share")}>
          Share
        </button>
        <Action icon="theme" label="Dark theme" isBare isPressed={theme.value === "dark"} onClick={switchTheme} />
        <Action icon="help" label="Help" isBare onClick={() => (dialog.value = "help")} />
      </div>
    </header>
  );
}

function Nothing(): JSX.Element {
  return failure.value === undefined ? (
    <div class="nothing pending working">
      <progress aria-label="Starting" />
    </div>
  ) : (
    <div class="nothing card">
      <h1>This could not be opened</h1>
      <Refusal message={failure.value} />
      <button class="primary" onClick={() => (dialog.value = "open")}>
        Open another puzzle
      </button>
    </div>
  );
}

/** The live regions stay, and what they hold is replaced, since that is what a screen reader notices. */
function Notices(): JSX.Element {
  const [shown, said] = [notice.value, announcement.value];
  return (
    <aside class="notices" aria-label="Messages">
      {intake.value?.state === "reading" && dialog.value !== "open" && (
        <Busy doing="Reading" onStop={intake.value.stop} />
      )}
      <div role="alert">
        {shown && (
          <div class="notice" key={shown}>
            <span>{shown.text}</span>
            <Action icon="close" label="Dismiss" isBare onClick={() => (notice.value = undefined)} />
          </div>
        )}
      </div>
      <div class="unseen" aria-live="polite">
        {said && <span key={said}>{said.text}</span>}
      </div>
    </aside>
  );
}
