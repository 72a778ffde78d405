import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { SteadyHand } from '../../../e2e/support/deliberate';
import { aimAt, survey, type Survey } from './survey';

export const PATIENCE_MS = 20_000;
const FROZEN_AFTER_MS = 90_000;
const MOST_PRESSES_OUT = 40;
/** The earlier are preferred. */
const WAYS_OUT = [
  'scratch-done',
  'confirm-discard',
  'confirm-run-away',
  'run-away',
  'leave-run',
  'close',
  'leave-teacher',
  'back',
  'skip',
  'next',
  'pause',
];

export const isWayOut = (name: string) => [...WAYS_OUT, 'switch-player', 'give-up'].includes(name);

/** A page whose script never returns would keep the monkey waiting for good. */
export async function unlessFrozen<T>(work: Promise<T>): Promise<T> {
  const done = new AbortController();
  const frozen = sleep(FROZEN_AFTER_MS, null, done).then(() =>
    Promise.reject(new Error('The page is frozen.')),
  );
  return Promise.race([work, frozen]).finally(() => done.abort());
}

function trouble({ screen, hasWords, controls }: Survey): string | undefined {
  if (screen === 'loading') return 'The screen is stuck loading.';
  if (!hasWords) return `The screen "${screen}" is blank.`;
  if (controls.length === 0) return `The screen "${screen}" has nothing to press.`;
}

async function waitOut(
  page: Page,
  problem: (view: Survey) => string | undefined,
  ms: number,
): Promise<Survey> {
  for (const until = Date.now() + ms; ; await page.waitForTimeout(30)) {
    // A reload takes the page away in the middle of a look.
    const view = await survey(page).catch(() => null);
    const wrong = view ? problem(view) : 'The page is gone.';
    if (view && !wrong) return view;
    if (Date.now() > until) throw new Error(wrong);
  }
}

/** The screen once it has something to read and to press. Throws if it stays blank or loading. */
export const usableScreen = (page: Page, patienceMs = PATIENCE_MS) => waitOut(page, trouble, patienceMs);

/**
 * Goes to the title or the players screen as a child with a tablet would, by tapping what can be seen. Throws at a
 * dead end, and where a question never takes an answer.
 */
export async function findWayOut(
  page: Page,
  patienceMs = PATIENCE_MS,
  hand = new SteadyHand(),
): Promise<void> {
  const stuck = (view: Survey) =>
    trouble(view) ?? (view.locked ? `The question on "${view.screen}" takes no answer.` : undefined);
  const tried: string[] = [];
  for (;;) {
    const { screen, dialog, controls } = await waitOut(page, stuck, patienceMs);
    if (dialog === null && (screen === 'title' || screen === 'players')) return;
    if (tried.length === MOST_PRESSES_OUT) {
      const where = dialog === null ? `"${screen}"` : `"${screen}", in "${dialog}"`;
      throw new Error(`A dead end on ${where}, after: ${tried.slice(-6).join(', ')}.`);
    }
    let pressed = 'nothing in reach';
    // Two children leave Together only by signing out.
    const ways = screen === 'together' ? ['switch-player', 'done', ...WAYS_OUT] : WAYS_OUT;
    for (const way of ways.flatMap((name) => controls.filter((control) => control.name === name))) {
      if (
        !(await hand.presses(
          () => aimAt(page, way),
          ({ x, y }) => page.touchscreen.tap(x, y),
        ))
      )
        continue;
      pressed = way.name;
      break;
    }
    tried.push(pressed);
    await page.waitForTimeout(patienceMs / 100);
  }
}
