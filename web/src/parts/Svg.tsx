/** A picture that the library drew. This is the only markup that the page takes as it is; the library escapes its text. */

import type { JSX } from "preact";

/** Without a `label`, it is hidden from a screen reader, which must get the same in words. */
export function Svg({ markup, label }: { markup: string; label?: string }): JSX.Element {
  const role = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  return <div class="picture" {...role} dangerouslySetInnerHTML={{ __html: markup }} />;
}
