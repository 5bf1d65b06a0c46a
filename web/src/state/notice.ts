/** What the page says in passing: to everyone, or to a screen reader alone. */

import { signal } from "@preact/signals";

/** Each is a new object, so that the same words are said again. */
export const notice = signal<{ text: string } | undefined>();
export const announcement = signal<{ text: string } | undefined>();

export function notify(text: string): void {
  notice.value = { text };
}

export function announce(text: string): void {
  announcement.value = { text };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
