import type { Child } from '../../e2e/support/child';
import { answerOnScreen, tapsNumber, typesFacts } from '../../e2e/support/sprinter';
import { writeLaps } from '../../src/rules/sprint/laps';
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
