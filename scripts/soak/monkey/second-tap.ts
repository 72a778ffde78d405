// Judges a double tap from outside. It shares no code with the game's rule, and knows only what the page shows and
// which events get through to it.
import type { Page } from '@playwright/test';
import { doubleTap, type Point } from '../../../e2e/support/fingers';

interface Tap {
  name: string;
  /** Whether it landed on the element that the first tap did. */
  isSame: boolean;
  /** Whether a child means it when they press this twice: a key, a toy's stepper, a field, Meow, or the ground. */
  repeats: boolean;
  words: string;
  pageWords: string;
  /** Whether any part of it reached the page, or worked one of the browser's own controls. */
  acted: boolean;
}

/** In the page. Starts a new list of taps. */
function watchTaps(): void {
  const watching = 'taps' in window;
  window.taps = [];
  if (watching) return;
  let first: Element;
  const land = ({ target }: Event) => {
    const control = (target as Element).closest<HTMLElement>(
      'button, input, textarea, select, summary, a, label',
    );
    const element = control ?? (target as HTMLElement);
    if (window.taps.length === 0) first = element;
    const name = element.dataset?.testid ?? element.ariaLabel ?? (control?.textContent || element.localName);
    const typed = element.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])');
    window.taps.push({
      name,
      isSame: element === first,
      repeats:
        !control ||
        typed ||
        /^(key|more|fewer|move|bundle|break)-|^(action|add-mark|add-point|take-back|scratch-undo|turn)$/.test(
          name,
        ),
      words: control ? `${control.ariaLabel} ${control.textContent}` : '',
      pageWords: document.body.innerText,
      acted: false,
    });
  };
  const act = () => Object.assign(window.taps.at(-1) ?? {}, { acted: true });
  addEventListener('pointerdown', land, true);
  for (const type of ['pointerdown', 'touchstart', 'mousedown', 'click', 'change'])
    document.documentElement.addEventListener(type, act, true);
}

/** Double-taps a point, and throws if the second tap acts on something new. Says whether there was anything new. */
export async function tapTwice(
  page: Page,
  at: Point,
  how: { gapMs: number; mouse: boolean },
): Promise<boolean> {
  await page.evaluate(watchTaps);
  await doubleTap(page, at, how);
  // A press may reload the page.
  const [first, second]: Tap[] = await page.evaluate(() => window.taps ?? []).catch(() => []);
  if (!first?.acted || !second) return false;
  const isNew =
    !second.isSame ||
    second.words !== first.words ||
    (!second.repeats && second.pageWords !== first.pageWords);
  if (isNew && second.acted)
    throw new Error(`The second half of a double tap on "${first.name}" acted on a new "${second.name}".`);
  return isNew;
}
