import { entersCode, practicesTimesFact } from '../../e2e/support/codes';
import type { Tour } from './tour';

export const codes: Tour = async (child, shoot) => {
  await child.opens();
  await child.signsUp();
  await child.presses('open-teacher', 'tab-assignments', 'topic-1', 'assign-times-tables');
  await child.presses('table-6', 'table-7');
  await shoot('assignments');
  await child.presses('target-5', 'show-code');
  await shoot('assignment-board');
  await child.page.emulateMedia({ media: 'print' });
  await shoot('assignment-printed');
  await child.page.emulateMedia({ media: null });
  const code = (await child.find('assignment-code').getAttribute('data-text')) ?? '';

  await child.press('leave-teacher');
  await entersCode(child, 'ACDE 2346');
  await shoot('enter-code');
  await child.press('close');
  await entersCode(child, 'VJARVDMX');
  await shoot('travel-arrival');
  await child.press('next');
  await entersCode(child, code);
  await shoot('goal');
  await child.press('leave-goal');
  await shoot('goal-leave');
  await child.press('close');

  await child.press('practice-goal');
  for (let count = 0; count < 4; count++) await practicesTimesFact(child);
  await shoot('goal-practice');
  await practicesTimesFact(child);
  await child.find('goal-reached').waitFor();
  await shoot('goal-reached');
  await child.press('next');
  await shoot('practice-summary');
  await child.presses('back', 'back');
  await shoot('goal-title');
  await child.press('continue');
  await shoot('travel-code');
  await child.presses('region-2', 'enter-region', 'go-to', 'go-to-enemy');
  await child.reaches('battle');
  await shoot('goal-battle');
};
