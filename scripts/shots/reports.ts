import { entersCorner } from '../../e2e/support/teacher';
import { backupText } from '../../src/testing/children';
import { someClass } from '../../src/testing/class';
import type { Tour } from './tour';

export const reports: Tour = async (child, shoot) => {
  const scrollTo = (card: string) => child.find(card).evaluate((element) => element.scrollIntoView());
  await child.opensWith(backupText(...someClass(24, 240)));
  await entersCorner(child);
  await child.find('class-report').waitFor();
  await shoot('class-report');
  await child.press('export-report');
  await shoot('report-export');
  await child.press('close');
  await scrollTo('report-goals');
  await shoot('class-report-assignments');
  await scrollTo('report-units');
  await shoot('class-report-units');
  await scrollTo('report-grid');
  await shoot('class-report-grid');
  await child.press(child.find('report-child').filter({ hasText: 'Ben' }).first());
  await shoot('child-report');
  await scrollTo('report-assignments');
  await shoot('child-report-assignments');
  await scrollTo('report-weeks');
  await shoot('child-report-charts');
  await scrollTo('report-standards');
  await shoot('child-report-standards');
};

export const sampleClass: Tour = async (child, shoot) => {
  await child.opens();
  await entersCorner(child);
  await child.find('open-sample').waitFor();
  await shoot('no-reports');
  await child.press('open-sample');
  await child.find('class-report').waitFor();
  await shoot('sample-class');
  await child.press('report-unit-3-dividing');
  await shoot('sample-class-units');
  await child.press(child.find('report-child').first());
  await shoot('sample-child');
};
