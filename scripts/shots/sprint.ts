import type { Child } from '../../e2e/support/child';
import { answerOnScreen, tapsNumber, typesFacts } from '../../e2e/support/sprinter';
import { entersCorner } from '../../e2e/support/teacher';
import { DAY_MS } from '../../src/rules/learner/days';
import { writeLaps } from '../../src/rules/sprint/laps';
import { someAnswer, SOME_TIME } from '../../src/testing/children';
import { someLaps, someSprint, withBest } from '../../src/testing/sprints';
import type { Tour } from './tour';

const TABLES = 'times-6-7-8';

/** Comes back to a run that has 14 right after `ms`. */
async function returnsToRace(child: Child, ms: number, best: number): Promise<void> {
  const answers = [0, 1].map((number) => someSprint(number, TABLES, someLaps(TABLES, 20, 3)));
  const run = { laps: writeLaps(someLaps(TABLES, 14, 3)), ms };
  await child.returns({ answers, sprint: withBest(TABLES, best, run) });
  await child.press('play-sprint');
}

export const sprint: Tour = async (child, shoot) => {
  await returnsToRace(child, 30_000, 19);
  await shoot('sprint-start');
  await child.press('continue-run');
  await typesFacts(child, 2);
  await shoot('sprint-race');
  await child.press('pause');
  await shoot('sprint-pause');
};

export const sprintEnd: Tour = async (child, shoot) => {
  await returnsToRace(child, 59_500, 12);
  await child.press('continue-run');
  await child.find('sprint-results').waitFor();
  await shoot('sprint-results');
};

export const firstSprint: Tour = async (child, shoot) => {
  await child.returns({ grade: 0 });
  await child.presses('play-sprint', 'sprint-subtract');
  await shoot('sprint-first');
  await child.press('begin');
  await typesFacts(child, 4);
  await shoot('sprint-counters');
  await tapsNumber(child, (await answerOnScreen(child)) + 1);
  await shoot('sprint-miss');
  await typesFacts(child, 16);
  await child.find('sprint-results').waitFor();
  await shoot('sprint-first-results');
};

/** A teacher reads the weeks, and plans a Sprint. */
export const sprintReport: Tour = async (child, shoot) => {
  const weeks = (id: string, first: number) =>
    [0, 1, 2, 3].map((week) =>
      someSprint(first + week, id, someLaps(id, first + 2 * week, 2), { at: SOME_TIME + 7 * week * DAY_MS }),
    );
  await child.returns({ answers: [someAnswer(0), ...weeks(TABLES, 4), ...weeks('add-20-untimed', 12)] });
  await entersCorner(child);
  await child.press('tab-reports');
  await child.find('report-sprints').scrollIntoViewIfNeeded();
  await shoot('sprint-class-report');
  await child.press(child.find('report-sprints').getByTestId('report-child'));
  await child.find('child-report').getByTestId('report-sprints').scrollIntoViewIfNeeded();
  await shoot('sprint-child-report');
  await child.presses('tab-plan', 'add-work', 'work-kind-sprint');
  await shoot('sprint-plan');
};
