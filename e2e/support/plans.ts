// A teacher's verbs on the Plan tab. Each works on the plan that is showing.
import { expect } from '@playwright/test';
import type { Lock } from '../../src/rules/plans/plan';
import type { Child } from './child';

/** The new group's plan then shows. */
export async function addGroup(teacher: Child, name: string, children: readonly string[]): Promise<void> {
  await teacher.press('new-group');
  await teacher.find('group-name').fill(name);
  for (const child of children)
    await teacher.press(teacher.page.locator('dialog label', { hasText: child }).getByTestId('group-child'));
  await teacher.press('save-group');
  await expect(teacher.find('plan').getByRole('heading')).toContainText(name);
}

/** `picks` are pressed in the editor, as in `'grade-3', 'assign-times-tables', 'target-5'`. */
export async function addWork(teacher: Child, ...picks: string[]): Promise<void> {
  await teacher.find('plan').waitFor();
  const before = await teacher.find('work').count();
  await teacher.presses('add-work', ...picks, 'save-work');
  await expect(teacher.find('work')).toHaveCount(before + 1);
}

/** `game` is a game's id, or `all`. */
export async function setLock(teacher: Child, game: string, lock: Lock): Promise<void> {
  const control = teacher.find(`lock-${game}-${lock}`);
  if (!(await control.isVisible())) await teacher.press('locks-each');
  await teacher.press(control);
  await expect(control.locator('~ .option-check')).toBeVisible();
}
