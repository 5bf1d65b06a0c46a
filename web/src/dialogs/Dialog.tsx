/** The browser's modal dialog, which keeps the focus inside and closes on Escape. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { Action } from "../parts/controls";
import { dialog } from "../state/place";

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [element, id] = [useRef<HTMLDialogElement>(null), useId()];
  const close = (): void => (dialog.value = undefined);
  useLayoutEffect(() => {
    const [shown, opener] = [element.current, document.activeElement];
    shown?.showModal();
    return () => {
      shown?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={element} aria-labelledby={id} onCancel={close}>
      <header>
        <h2 id={id}>{title}</h2>
        <Action icon="close" label="Close" isBare onClick={close} />
      </header>
      {children}
    </dialog>
  );
}
