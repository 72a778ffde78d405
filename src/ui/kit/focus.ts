const top = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);

function restOn(place: HTMLElement | null | undefined): void {
  if (!place) return;
  if (!place.hasAttribute('tabindex')) place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

/** Takes the focus off any control and puts it on the screen's heading, where Space and Enter belong to the game. */
export function restFocus(): void {
  restOn(top('.screen h1'));
}

/** Whether the focus is on no control. */
export function focusIsResting(): boolean {
  return document.activeElement?.matches('body, [tabindex="-1"]') ?? true;
}

/**
 * When the focused control goes or is disabled and nothing else takes the focus, it moves to what was around the
 * control, or on a new screen to the heading. So Tab goes on from there, and a screen reader keeps its place.
 * Returns the function that stops it.
 */
export function keepFocus(): () => void {
  /** The last control to have the focus, and then everything around it. */
  let trail: HTMLElement[] = [];
  const follow = (event: Event) => {
    trail = event.composedPath().filter((part) => part instanceof HTMLElement);
  };
  const observer = new MutationObserver(() => {
    if (!document.activeElement?.matches('body, :disabled')) return;
    const left = trail.find((part) => part.isConnected && !part.matches(':disabled'));
    // The control is still there, so the focus was clicked away.
    if (left && left === trail[0]) return;
    const dialog = top('dialog[open]');
    if (left?.matches(dialog ? 'dialog *' : '.screen *')) restOn(left);
    else if (dialog) restOn(dialog);
    else restFocus();
  });
  addEventListener('focusin', follow);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    removeEventListener('focusin', follow);
    observer.disconnect();
  };
}
