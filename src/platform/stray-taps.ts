import { DOUBLE_TAP_PX, isStrayTap, type EarlierPress, type Target } from '../rules/double-tap';

const CONTROLS = 'button, a, summary, label, input, select, textarea';
/** Keys say that they repeat. A double click in a field selects a word. */
const REPEATING =
  '[data-repeats], [data-repeats] :not([data-once]), textarea, input:not([type=checkbox], [type=radio], [type=file])';
/** Closer together than any control is wide, so none within reach is missed. */
const STEPS = [-1, -0.5, 0, 0.5, 1].map((share) => share * DOUBLE_TAP_PX);

/** Stand-ins for elements, so that the last press does not keep a closed screen in memory. */
const ids = new WeakMap<Element, symbol>();

function targetOf(element: Element): Target {
  const control = element.closest(CONTROLS);
  const whole = control ?? element;
  if (!ids.has(whole)) ids.set(whole, Symbol());
  // A button in a list means whatever its row says.
  const words = control && (control.closest('li, tr') ?? control).textContent;
  return {
    id: ids.get(whole),
    look: [words, whole.getAttribute('aria-label'), whole.matches(':disabled')].join(),
    box: whole.getBoundingClientRect(),
    repeats: !control || control.matches(REPEATING),
  };
}

function targetsAround(x: number, y: number): Target[] {
  const found = STEPS.flatMap((dx) => STEPS.flatMap((dy) => document.elementFromPoint(x + dx, y + dy) ?? []));
  return [...new Set(found)].map(targetOf);
}

/** Stops the stray half of a double tap before any control or the canvas hears of it. Keys are never stopped. */
export function ignoreStrayTaps(): void {
  /** The latest press of each hand, the newest first. */
  let presses: (EarlierPress & { pointerId: number; hand?: string })[] = [];
  let ignoring = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    hear: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, hear, true);

  listen('pointerdown', (event) => {
    // The event's own time, because a slow tablet may be busy with the first tap when the second lands.
    const { clientX: x, clientY: y, timeStamp: at, pointerId } = event;
    const press = { x, y, at, target: targetOf(event.target as Element) };
    // Where two children share the screen, what one presses is never half of the other's double tap.
    const hand = (event.target as Element).closest<HTMLElement>('[data-hand]')?.dataset.hand;
    const earlier = presses.find((each) => !hand || (each.hand ?? hand) === hand);
    ignoring = isStrayTap(press, earlier ?? null);
    if (ignoring) event.stopPropagation();
    else
      presses = [
        { ...press, pointerId, hand, around: targetsAround(x, y) },
        ...presses.filter((each) => each.hand !== hand),
      ];
  });
  listen('pointerup', ({ pointerId, timeStamp }) => {
    const lifted = presses.find((each) => each.pointerId === pointerId);
    if (!ignoring && lifted) lifted.at = timeStamp;
  });
  // The touch is not canceled, so it can still scroll the page.
  listen('touchstart', (event) => ignoring && event.stopPropagation());
  for (const type of ['mousedown', 'click'] as const) {
    listen(type, (event) => {
      // A click with no pointer behind it comes from a keyboard or a screen reader.
      if (!ignoring || event.detail === 0) return;
      event.stopPropagation();
      event.preventDefault();
      ignoring = type !== 'click';
    });
  }
  // Whoever has scrolled or typed since is not in the middle of a double tap.
  for (const type of ['pointercancel', 'beforeinput'] as const) listen(type, () => (presses = []));
}
