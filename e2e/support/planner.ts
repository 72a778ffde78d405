import { expect } from '@playwright/test';
import { shrineCalled, wrongPieces } from '../../scripts/shrines/all';
import { LEVEL_NUMBERS, newShrine, progressAt, randomForRoom } from '../../src/rules/shrines/levels';
import type { Shrines } from '../../src/rules/shrines/progress';
import { SHRINE_IDS, type ShrineId } from '../../src/rules/shrines/puzzle';
import type { Child } from './child';
import { storedRows } from './stored';

/** A save that stands at `level` in every shrine, with no lesson due and the levels up to `lastOpen` open. */
export function taughtAt(level: number, lastOpen = level): Shrines {
  const shrine = { ...newShrine(level), taught: LEVEL_NUMBERS };
  const levels = { [lastOpen]: progressAt(shrine, lastOpen) };
  return Object.fromEntries(SHRINE_IDS.map((id) => [id, { ...shrine, levels }]));
}

/** In the page. The next key on the way to pressing a control. Those of a grid are reached by its arrows. */
function keyToward(target: HTMLElement): string {
  const active = document.activeElement as HTMLElement;
  if (active === target) return 'Enter';
  if (target.tabIndex < 0 && active.parentElement === target.parentElement) {
    const [from, to] = [active.getBoundingClientRect(), target.getBoundingClientRect()];
    const [x, y] = [to.x - from.x, to.y - from.y];
    if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'ArrowRight' : 'ArrowLeft';
    return y > 0 ? 'ArrowDown' : 'ArrowUp';
  }
  const stop = (target.tabIndex < 0 && target.parentElement?.querySelector('[tabindex="0"]')) || target;
  return active.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
}

/** In the page. Polling would overshoot a run's end, and the bench would count those idle frames. */
function resultOf(room: HTMLElement): Promise<string> {
  return new Promise((resolve, reject) => {
    const look = () => room.dataset.result && resolve(room.dataset.result);
    new MutationObserver(look).observe(room, { attributes: true });
    AbortSignal.timeout(30_000).onabort = () => reject(new Error('The run never ended.'));
    look();
  });
}

const MOST_KEYS = 80;

/** Plays a shrine's rooms. It deals each again from the child's save, and has the examiner solve it. */
export class Planner {
  /** `script` clicks from inside the page, and so waits for no animation. */
  constructor(
    private readonly child: Child,
    private readonly by: 'pointer' | 'keyboard' | 'script' = 'pointer',
  ) {}

  async saved(): Promise<Shrines> {
    const rows = await storedRows(this.child.page, 'saves');
    return rows.find(({ key }) => (key as string[])[1] === 'shrines')?.row.data ?? {};
  }

  async press(selector: string): Promise<void> {
    const { page } = this.child;
    const target = page.locator(`${selector}:enabled`);
    if (this.by === 'pointer') return this.child.press(target);
    if (this.by === 'script') return target.evaluate((control: HTMLElement) => control.click());
    for (let keys = 0, key = ''; key !== 'Enter'; keys++) {
      if (keys > MOST_KEYS) throw new Error(`The keyboard cannot reach ${selector}.`);
      await page.keyboard.press((key = await target.evaluate(keyToward)));
    }
  }

  presses = (testId: string) => this.press(`[data-testid=${testId}]`);

  /** The child's own room, once it is on screen. */
  async reads() {
    const { page } = this.child;
    await page.locator('[data-planner=child][data-phase=planning]').waitFor();
    const screen = await page.locator('[data-shrine]').evaluate(({ dataset }) => ({ ...dataset }));
    const [id, level] = [screen.shrine as ShrineId, Number(screen.level)];
    const [[player], saved] = await Promise.all([storedRows(page, 'players'), this.saved()]);
    const random = randomForRoom(String(player?.key), id, level, saved[id]?.levels[level]?.rooms ?? 0);
    const shrine = shrineCalled(id);
    return { shrine, room: shrine.puzzle.deal(level, random).room };
  }

  async plans(how: 'right' | 'wrong') {
    const { shrine, room } = await this.reads();
    const pieces = how === 'right' ? (shrine.examiner.solve(room) ?? []) : wrongPieces(shrine, room);
    for (const piece of pieces) await this.press(`[data-piece="${piece}"]`);
    return { room, pieces };
  }

  /** Presses Go, and waits for the run to end. */
  async goes(result: 'solved' | 'missed'): Promise<void> {
    await this.presses('go');
    expect(await this.child.find('room').evaluate(resultOf)).toBe(result);
  }

  async plays(how: 'right' | 'wrong'): Promise<void> {
    await this.plans(how);
    await this.goes(how === 'right' ? 'solved' : 'missed');
  }

  /** Solves a lesson with no other knowledge than where the paw points. */
  async followsPaw(): Promise<void> {
    const guide = this.child.find('guide');
    for (let target; (target = await guide.getAttribute('data-target')) !== '[data-testid=go]';)
      await this.press(target ?? '');
    await this.goes('solved');
  }
}
