import { readFileSync } from 'node:fs';
import { backupText, someAnswer, someChild } from '../src/testing/children';
import { someClass } from '../src/testing/class';
import { SKILLS } from '../src/testing/skills';
import { entersCorner } from './support/teacher';
import { expect, test } from './support/test';

const NAME = '=1+1<b id=x>Al</b>';
const QUESTION = '<img id=x src=x> 3 + 4 = ?';

/** The longest report there can be: every skill, a quiz, and a mistake that this game has not heard of. */
function busyChild() {
  const skills = [...SKILLS.map(({ id }) => id), 'quiz-science'];
  const changes = [{}, {}, {}, {}, {}, { outcome: 'timeout' }, { fact: '7x8' }];
  const miss = { outcome: 'wrong', chosen: '6', question: QUESTION, misconception: 'brand-new' };
  const answers = skills
    .flatMap((skill) => [...changes, miss, miss, miss].map((change) => ({ skill, level: 2, ...change })))
    .map((change, number) => someAnswer(number, change));
  return someChild({ name: NAME, answers });
}

test('a teacher reads, filters, prints and exports the reports, and names stay text', async ({
  child,
  page,
}) => {
  await child.opensWith(backupText(...someClass(4, 120), busyChild()));
  await entersCorner(child);
  await expect(child.find('report-help')).toContainText('Add up to 100');
  await expect(child.find('report-goals')).toContainText('Subtract up to 100');

  await child.press(child.find('report-child').filter({ hasText: NAME }).first());
  await expect(child.find('child-report')).toContainText(QUESTION);
  await expect(child.find('standard-quiz-science')).toHaveText('Science quiz 6 of 9, 1 out of time');
  await expect(page.locator('#x')).toHaveCount(0);

  await child.press('export-report');
  const [download] = await Promise.all([page.waitForEvent('download'), child.press('export-mistakes')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`\r\n'${NAME},`);
  await page.keyboard.press('Escape');

  await child.find('report-who').selectOption('A page a child');
  await expect(child.find('child-report')).toHaveCount(5);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(5);

  await child.press('back-to-class');
  await child.find('report-days').selectOption('Pick dates');
  await child.find('report-from').fill('2026-09-20');
  await child.find('report-to').fill('2026-09-26');
  await expect(child.find('report-covers')).toContainText('160 answers on 2 days');
});
