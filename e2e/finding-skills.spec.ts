import { backupText, someAnswer, someChild, someGoal } from '../src/testing/children';
import { downloaded, entersCorner } from './support/teacher';
import { expect, test } from './support/test';

test('My skills opens at the child’s grade, and Mimi shows where Pick for me leads', async ({
  child,
  page,
}) => {
  await child.returns({ grade: 3, answers: [] });
  await child.press('play-practice');
  await expect(child.find('grade-3')).toBeChecked();
  await expect(child.find('skill-times-tables').locator('.skill-sign')).toBeVisible();
  await expect(child.find('skill-add-within-20')).toHaveCount(0);

  await child.press(page.locator('.garden-grades label:has(.option-card .icon) input'));
  const next = page.getByRole('button', { name: 'Try this one next!' });
  const [name = ''] = (await next.innerText()).split(/\s*:/);
  await child.press('practice-next');
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(name);
});

test('a teacher reads a report by grade, searches for a skill and picks a whole unit', async ({
  child: teacher,
  page,
}) => {
  const answers = ['use-a-ruler', 'use-a-ruler', 'rounding'].map((skill, number) =>
    someAnswer(number, { skill }),
  );
  await teacher.opensWith(
    backupText(someChild({ grade: 2, answers, edits: [someGoal({ skills: ['count-money'] })] })),
  );
  const domains: string[] = [];
  page.on('request', (request) => /skills-(?!common)/.test(request.url()) && domains.push(request.url()));
  await entersCorner(teacher);
  const columns = teacher.find('report-grid').getByRole('columnheader');
  await expect(columns).toHaveText([
    'Child',
    'Length',
    'Time, money and graphs',
    'Use a ruler',
    /money|coins/i,
  ]);
  expect(domains).toEqual([]);
  await teacher.press('export-report');
  expect(await downloaded(teacher, 'export-skills')).toContain('"2.MD.A.1, 2.MD.A.4",Use a ruler');

  await teacher.presses('close', 'tab-assignments');
  await expect(teacher.find('grade-2')).toBeChecked();
  await teacher.find('skill-search').fill('2.md.4');
  await expect(page.locator('.assign-skills label')).toHaveText([/^Use a ruler/]);
  await teacher.find('skill-search').fill('zebra');
  await expect(teacher.find('skills-found')).toContainText('No skill matches.');
  await teacher.presses('grade-3', 'unit-3-dividing');
  await expect(teacher.find('assign-division-stories')).toBeChecked();
  await teacher.press('assign-equal-shares');
  await expect(teacher.find('unit-3-dividing')).not.toBeChecked();
  await teacher.presses('unit-3-dividing', 'show-code');
  await expect(teacher.find('assignment-code')).toHaveAttribute('data-text', /^\w{8,10}$/);
});
