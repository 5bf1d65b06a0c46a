/** The browser's storage. Every record has a version, and one from a later page is not read. */

import { messageOf, notify } from "./notice";

const PREFIX = "pavane:";
const VERSION = 1;

export function store(name: string, record: object): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ ...record, version: VERSION }));
  } catch (error) {
    notify(`This browser is not keeping your work: ${messageOf(error)} Save it as a file, under Share.`);
  }
}

/** Nothing if there is none, if it is damaged, or if the browser denies the page its storage. */
export function recall(name: string): object | undefined {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}") as { version?: unknown };
    return record.version === VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}

export function discard(name: string): void {
  localStorage.removeItem(PREFIX + name);
}

export function storedNames(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Calls back when another tab has stored something. */
export function watchStorage(onStored: (name: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) onStored(key.slice(PREFIX.length));
  });
}
