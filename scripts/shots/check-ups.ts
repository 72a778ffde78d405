import { entersCorner } from '../../e2e/support/teacher';
import { CHECK_UP } from '../../src/rules/check-ups/sittings';
import { someWork } from '../../src/rules/plans/work';
import { fileOf } from '../../src/storage/testing/backups';
import { someChild } from '../../src/testing/children';
import { somePlan } from '../../src/testing/plans';
import type { Tour } from './tour';

const QUESTIONS = 12;

export const checkUp: Tour = async (child, shoot) => {
  const zoe = someChild();
  const work = { ...someWork([], 1), game: { kind: CHECK_UP, topic: 'k-comparing' } };
  await child.opensWith(fileOf([zoe], somePlan([zoe.player], [work])));
  await child.picksOwnCard();
  await child.find('open-goal').waitFor();
  await shoot('check-up-title');
  await child.press('play-today');
  await child.find('begin').waitFor();
  await shoot('check-up-start');
  await child.press('begin');
  for (let place = 0; place < QUESTIONS; place++) {
    if (place % 5 === 0) await shoot(`check-up-question-${place}`);
    await child.storesAnswer(() => child.press('skip'));
  }
  await child.find('done').waitFor();
  await shoot('check-up-end');
  await child.press('see-misses');
  await shoot('check-up-miss');
};

export const firstDayOfClass: Tour = async (child, shoot) => {
  await child.opens();
  await entersCorner(child);
  await child.find('first-day').waitFor();
  await shoot('first-day');
  await child.press('open-sample');
  await child.find('report-growth').scrollIntoViewIfNeeded();
  await shoot('report-growth');
  await child.press(child.find('report-growth').getByTestId('report-child').first());
  await child.find('child-report').getByTestId('report-growth').scrollIntoViewIfNeeded();
  await shoot('report-own-growth');
  await child.press('open-guide');
  await shoot('first-day-dialog');
};
