/** The setter's words. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { Description } from "#engine/desk/desk.js";

import { edit } from "./edits";

type Words = Pick<Description, "title" | "author" | "rulesText">;

/** What is typed becomes a change once the typing pauses for this long, or the field is left. */
const PAUSE_MS = 600;

export function Caption({ description }: { description: Description }): JSX.Element {
  // While a field has the focus it shows what was typed, and not what the library has trimmed.
  const [draft, setDraft] = useState<Partial<Words>>({});
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  const field = (name: keyof Words): object => {
    const save = (text: string): Promise<boolean> => edit("", [[], { do: "caption", [name]: text }]);
    return {
      dir: "auto",
      value: draft[name] ?? description[name],
      onInput: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) => {
        setDraft({ ...draft, [name]: value });
        clearTimeout(timer.current);
        timer.current = setTimeout(() => void save(value), PAUSE_MS);
      },
      onBlur: async () => {
        clearTimeout(timer.current);
        if (draft[name] !== undefined) await save(draft[name]);
        setDraft((drafts) => ({ ...drafts, [name]: undefined }));
      },
    };
  };
  return (
    <details class="card">
      <summary>Title and rules text</summary>
      <div class="fields">
        <label class="field">
          Title
          <input type="text" {...field("title")} />
        </label>
        <label class="field">
          Author
          <input type="text" {...field("author")} />
        </label>
        <label class="field">
          Rules in words, which the solver does not read
          <textarea rows={4} {...field("rulesText")} />
        </label>
      </div>
    </details>
  );
}
