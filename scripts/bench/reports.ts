import type { Page } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import type { Answer } from '../../src/rules/learner/answer';
import type { ChildData } from '../../src/storage/backup/file';
import { playerFormat } from '../../src/storage/players';
import { answersFormat, BLOCK_SIZE } from '../../src/storage/record';
import { someClass } from '../../src/testing/class';
import { median, TABLET, type Measure } from './measure';

const CHILDREN = 30;
const ANSWERS = 2000;
const MORE = 10;
const RUNS = 3;

/** Stores a child's answers `copies` times over. The page makes the copies, which is quicker than sending them. */
function store(page: Page, { player, answers }: ChildData, copies: number): Promise<unknown> {
  const sent = {
    id: player.id,
    playerRow: playerFormat.write(player) as unknown,
    format: answersFormat.write([]).format,
    json: JSON.stringify(answers),
    size: BLOCK_SIZE,
    copies,
  };
  return page.evaluate(async ({ id, playerRow, format, json, size, copies }) => {
    const once = JSON.parse(json) as Answer[];
    const all = Array.from({ length: copies }, (_, copy) =>
      once.map((answer) => ({ ...answer, id: `${answer.id}-${copy}`, at: answer.at + copy * 600_000 })),
    )
      .flat()
      .sort((a, b) => a.at - b.at);
    const opening = indexedDB.open('mimi-vs-math');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction(['players', 'answers'], 'readwrite');
    writing.objectStore('players').put(playerRow, id);
    for (let block = 0; block * size < all.length; block++) {
      const data = all.slice(block * size, (block + 1) * size);
      writing.objectStore('answers').put({ format, data }, [id, block]);
    }
    await new Promise((resolve) => (writing.oncomplete = resolve));
    opening.result.close();
  }, sent);
}

/** Runs in the page: seconds from pressing the corner's button until the report has been painted. */
function timeOpening(button: HTMLElement): Promise<number> {
  const start = performance.now();
  button.click();
  return new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector('[data-testid=class-report]')) requestAnimationFrame(look);
      else setTimeout(() => resolve((performance.now() - start) / 1000));
    };
    look();
  });
}

export const reports: Measure = async ({ browser, url }) => {
  // One more, because one of them never plays.
  const children = someClass(CHILDREN + 1, ANSWERS).filter(({ answers }) => answers.length > 0);
  const measure = async (copies: number) => {
    const page = await browser.newPage(TABLET);
    const teacher = new Child(page, url);
    await teacher.opens();
    await teacher.find('player-name').waitFor();
    for (const child of children) await store(page, child, copies);
    await page.evaluate(() => navigator.serviceWorker.ready);

    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await teacher.opens();
      times.push(await teacher.find('open-teacher').evaluate(timeOpening, undefined, { timeout: 120_000 }));
      const covers = await teacher.find('report-covers').innerText();
      const expected = (CHILDREN * ANSWERS * copies).toLocaleString('en-US');
      if (!covers.startsWith(`${expected} answers`)) throw new Error(`The report covers ${covers}`);
    }
    await page.close();
    return median(times);
  };

  const [usual, large] = [await measure(1), await measure(MORE)];
  return [
    { name: 'Class report: 30 children, 2,000 answers each', value: usual, unit: 's', atMost: 1 },
    { name: 'Class report: ten times the answers', value: large, unit: 's' },
    { name: 'Class report: how much longer that takes', value: large / usual, unit: '×', atMost: 12 },
  ];
};
