import type { Page } from '@playwright/test';
import { seeds } from '../../e2e/support/seed';
import { standInVoice } from '../../e2e/support/voice';
import { tabletName } from '../../src/storage/device';

export interface Reading {
  /** Each text that the game gave, and where it stood. */
  texts: [text: string, place: string][];
  /** What the user typed, and the text of the files that they picked or began with. */
  typed: string[];
}

/** The page hands on each thing at once, so that a reload loses nothing. */
interface Ears {
  gaveText(text: string, place: string): void;
  wasTyped(text: string): void;
}

/** Runs in the page. It notes texts as they appear, so it also has those that are gone by the next stop. */
function noteTexts(): void {
  const ATTRIBUTES = [
    'title',
    'placeholder',
    'alt',
    'label',
    'aria-label',
    'aria-description',
    'aria-roledescription',
    'aria-valuetext',
  ];
  /** The page that shows where the game cannot start has every language at once. */
  const EXEMPT = 'script, style, textarea, #startup-help, [translate=no]';
  const { gaveText, wasTyped } = window as typeof window & Ears;
  const seen = new Set<string>();

  function note(text: string | null, element: Element | null, how = element?.localName): void {
    if (!text || seen.has(text) || !element || element.closest(EXEMPT)) return;
    seen.add(text);
    const around = element.closest('[data-testid]')?.getAttribute('data-testid');
    gaveText(text, around ? `${how} in ${around}` : `${how}`);
  }

  function read(node: Node, deep: boolean): void {
    if (node instanceof Text) note(node.data, node.parentElement);
    if (node instanceof Element) for (const name of ATTRIBUTES) note(node.getAttribute(name), node, name);
    if (deep) for (const child of node.childNodes) read(child, true);
  }

  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      read(target, false);
      for (const node of addedNodes) read(node, true);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });

  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    gaveText(text, 'canvas');
    fillText.call(this, text, ...rest);
  };

  addEventListener(
    'input',
    ({ target }) => {
      if (target instanceof HTMLSelectElement) return;
      const { value, files } = target as HTMLInputElement;
      wasTyped(value);
      for (const file of files ?? []) void file.text().then((text) => wasTyped(`${file.name} ${text}`));
    },
    true,
  );
}

/** Gives a function that tells what the page has shown and said since it was last asked, and all that was typed. */
export async function startReading(page: Page): Promise<() => Promise<Reading>> {
  const { texts, typed }: Reading = { texts: [], typed: [] };
  const ears: Ears = {
    gaveText: (text, place) => void texts.push([text, place]),
    wasTyped: (text) => void typed.push(text),
  };
  for (const [name, ear] of Object.entries(ears)) await page.exposeFunction(name, ear);
  await page.addInitScript(noteTexts);
  const voice = await standInVoice(page);
  return async () => {
    await page.evaluate(() => {
      for (const speaker of document.querySelectorAll<HTMLElement>('.speaker-button button')) speaker.click();
    });
    // The tablet's name is a random code.
    typed.push(tabletName(await page.evaluate(() => localStorage.getItem('mimi-vs-math:id') ?? '')));
    for (const { text } of await voice.heard()) texts.push([text, 'speech']);
    return { texts: texts.splice(0), typed: [...typed, seeds.get(page) ?? ''] };
  };
}
