/** Questions to the engine, as a view sees them. An answer belongs to its question, and so is never stale. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { messageOf } from "../state/notice";
import type { Task } from "./lane";

type Answer<T> =
  | { state: "idle" | "stopped"; value?: never }
  | { state: "working"; progress: number; value?: never }
  | { state: "failed"; error: string; value?: never }
  | { state: "done"; value: T };

export type Inquiry<T> = Answer<T> & { stop: () => void; retry: () => void };

/** Asks anew whenever one of `inputs` changes, and cancels what it had asked. With `false` it asks nothing. */
export function useInquiry<T>(ask: ((task: Task) => Promise<T>) | false, inputs: unknown[]): Inquiry<T> {
  const [attempt, setAttempt] = useState(0);
  const { answer, controller } = useMemo(
    () => ({
      answer: signal<Answer<T>>(ask ? { state: "working", progress: 0 } : { state: "idle" }),
      controller: new AbortController(),
    }),
    [...inputs, attempt, ask === false],
  );
  const tell = (news: Answer<T>): void => {
    if (!controller.signal.aborted) answer.value = news;
  };

  useLayoutEffect(() => {
    if (!ask) return;
    ask({ signal: controller.signal, onProgress: (progress) => tell({ state: "working", progress }) }).then(
      (value) => tell({ state: "done", value }),
      (error: unknown) => tell({ state: "failed", error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [controller]);

  const stop = (): void => {
    tell({ state: "stopped" });
    controller.abort();
  };
  return { ...answer.value, stop, retry: () => setAttempt(attempt + 1) };
}

/** The latest value for this `subject`. A picture stays for the moment that the next takes, or it would flicker. */
export function useLatest<T>(value: T | undefined, subject?: unknown): T | undefined {
  const latest = useRef({ value, subject });
  if (value !== undefined || subject !== latest.current.subject) latest.current = { value, subject };
  return latest.current.value;
}

/** Work that a button starts. It ends with the component, or when other work is started. */
export function useErrand(): [Inquiry<void>, (errand: (task: Task) => Promise<void>) => void] {
  const [order, setOrder] = useState<{ errand: (task: Task) => Promise<void> }>();
  return [useInquiry(order?.errand ?? false, [order]), (errand) => setOrder({ errand })];
}
