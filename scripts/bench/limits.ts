import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { pastesInto, pastesPack } from '../../e2e/support/packs';
import { everythingStored } from '../../e2e/support/stored';
import { entersCorner } from '../../e2e/support/teacher';
import { MOST_PLAYERS } from '../../src/rules/players/player';
import { DEADLINE_SECONDS } from '../../src/storage/files/limits';
import { TABLET, type Measure, type Row } from './measure';
import { classBackup, LARGEST_HONEST, OVER_LIMITS, type Input } from './over-limits';
import { FREEZE_MS } from './watch';

const PATIENCE_MS = DEADLINE_SECONDS * 1000;
/** The slow tablet has a quarter of the CPU, and the deadline should be twice what it needs. Chromium cannot slow a Worker. */
const HONEST_SECONDS = DEADLINE_SECONDS / 8;

const REFUSAL = '[role=alert], [data-testid=skipped-row]';
const PREVIEW = '[data-testid=pack-question], [data-testid=confirm-names]';

interface Awaiting {
  type: string;
  place: string;
  says: string;
}

/**
 * From the page's next event of this type until these words have been painted in such a place: the seconds, and the
 * main thread's longest task. The browser reports no task under 50 ms.
 */
function startWatch(page: Page, awaited: Awaiting) {
  return page.evaluateHandle(
    ({ type, place, says, patience }) => ({
      result: new Promise<{ seconds: number; taskMs: number }>((resolve, reject) => {
        const tasks: PerformanceEntry[] = [];
        const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
        observer.observe({ type: 'longtask' });
        const finish = ({ timeStamp }: Event) => {
          const since = [...tasks, ...observer.takeRecords()].filter(
            ({ startTime, duration }) => startTime + duration > timeStamp,
          );
          const taskMs = Math.max(0, ...since.map(({ duration }) => duration));
          resolve({ seconds: (performance.now() - timeStamp) / 1000, taskMs });
        };
        const textOf = (selector: string) =>
          Array.from(document.querySelectorAll(selector), ({ textContent }) => textContent).join(' ');
        const watch = (event: Event) => {
          if (textOf(place).includes(says)) requestAnimationFrame(() => setTimeout(finish, 0, event));
          else requestAnimationFrame(() => watch(event));
        };
        addEventListener(type, watch, { capture: true, once: true });
        const giveUp = () => new Error(`Nothing said "${says}". The alerts say "${textOf('[role=alert]')}".`);
        setTimeout(() => reject(giveUp()), patience);
      }),
    }),
    { ...awaited, patience: PATIENCE_MS },
  );
}

const WAYS: Record<Input['way'], { presses: string[]; field: string; event: 'change' | 'paste' }> = {
  'pack file': { presses: ['tab-packs'], field: 'pack-file', event: 'change' },
  'pasted cells': { presses: ['tab-packs', 'paste-pack'], field: 'pasted-cells', event: 'paste' },
  'backup file': { presses: ['tab-backups'], field: 'backup-file', event: 'change' },
  'roster file': { presses: ['tab-roster', 'roster-add'], field: 'roster-file', event: 'change' },
  'pasted names': { presses: ['tab-roster', 'roster-add'], field: 'roster-names', event: 'paste' },
};

export const limits: Measure = async ({ browser, url }) => {
  const page = await browser.newPage({ ...TABLET, permissions: ['clipboard-write'] });
  page.on('dialog', (leaving) => void leaving.accept());
  const teacher = new Child(page, url);
  const scratch = mkdtempSync(join(tmpdir(), 'mimi-limits-'));
  const rows: Row[] = [];
  let changed = 0;

  async function time(name: string, atMost: number, awaited: Awaiting, handOver: () => Promise<void>) {
    const before = await everythingStored(page);
    const watch = await startWatch(page, awaited);
    await handOver();
    const { seconds, taskMs } = await watch.evaluate(({ result }) => result);
    rows.push(
      { name, value: seconds, unit: 's', atMost },
      { name: '  its longest task', value: taskMs, unit: 'ms', atMost: FREEZE_MS },
    );
    if ((await everythingStored(page)) !== before) changed++;
  }

  async function timeInput(verb: string, atMost: number, place: string, { name, way, make, says }: Input) {
    const { presses, field, event } = WAYS[way];
    const contents = make();
    const file = join(scratch, 'input');
    writeFileSync(file, contents);
    // Each gets a fresh page, so the time includes loading its reader.
    await teacher.opens();
    await entersCorner(teacher, ...presses);
    await time(`${verb} ${name}`, atMost, { type: event, place, says }, () =>
      event === 'paste'
        ? pastesInto(teacher, field, String(contents))
        : teacher.find(field).setInputFiles(file),
    );
  }

  // The device has something to lose.
  await teacher.returns({});
  await entersCorner(teacher, 'tab-packs');
  await pastesPack(teacher, [
    ['Question', 'Answer'],
    ['2 + 2?', '4'],
  ]);
  await teacher.find('pack-name').fill('Sums');
  await teacher.press('save-pack');
  await teacher.find('pack').waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready);

  for (const input of OVER_LIMITS) await timeInput('Refusing', 2, REFUSAL, input);
  for (const input of LARGEST_HONEST) await timeInput('Reading', HONEST_SECONDS, PREVIEW, input);

  await teacher.opens();
  await teacher.restores(classBackup(MOST_PLAYERS - 1));
  await teacher.press('player-add');
  const full = { type: 'click', place: REFUSAL, says: 'holds 500 players' };
  await time('Refusing 501 players: a child signs up', 2, full, () => teacher.press('player-create'));

  rmSync(scratch, { recursive: true });
  await page.close();
  return [...rows, { name: 'Inputs that changed anything stored', value: changed, unit: '', atMost: 0 }];
};
