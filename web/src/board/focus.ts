/** Where the keyboard's focus goes when it has no better place. */

/** The grid's cursor, or else the view. */
export function focusBoard(): void {
  const cell = document.querySelector<HTMLElement>("[role=gridcell][tabindex='0']");
  (cell ?? document.querySelector("main"))?.focus({ preventScroll: true });
}

/** Many a button goes once it has done its work, and would drop the focus at the top of the page. */
export function catchDroppedFocus(): void {
  let holder: Node | undefined;
  addEventListener("focusin", ({ target }) => (holder = target as Node));
  const observer = new MutationObserver(() => {
    if (holder?.isConnected === false && document.activeElement === document.body) focusBoard();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
