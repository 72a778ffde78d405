import { expect, test } from 'vitest';
import { dayAt } from '../../rules/learner/days';
import { loadSkills } from '../../rules/questions/skill';
import { ALL_DAYS } from '../../rules/reports/child-report';
import { classReport } from '../../rules/reports/class-report';
import { unitProgress } from '../../rules/reports/unit-progress';
import { SKILLS } from '../skills';
import { unitsOf } from '../skills/units';
import { CHARACTERS, SAMPLE_SKILLS, sampleChild } from './sample-class';

const NOW = Date.UTC(2027, 2, 3, 15);
await loadSkills(SAMPLE_SKILLS);
const made = (character) => sampleChild(character, character.name.message, NOW, dayAt);

test('the sample class gives every part of a report something to show', () => {
  const report = classReport(CHARACTERS.map(made), {
    skills: SKILLS,
    dayOf: dayAt,
    period: ALL_DAYS,
    now: NOW,
  });
  const names = (players) => players.map(({ name }) => name);
  expect(report.days).toHaveLength(30);
  expect(report.days.at(-1)).toBe(dayAt(NOW));
  expect(report.groups.length).toBeGreaterThan(2);
  expect(report.mistakes.map(({ misconception }) => misconception)).toEqual(
    expect.arrayContaining(['smaller-from-larger', 'neighbor-fact', 'drops-the-carry']),
  );
  expect([names(report.oftenOutOfTime), names(report.oftenMashing)]).toEqual([['Mittens'], ['Comet']]);
  const [{ reached, notYet, notEntered }] = report.goals;
  expect(Math.min(reached.length, notYet.length, notEntered.length)).toBeGreaterThan(0);
  expect(report.children.every(({ facts, sprints }) => facts.size > 10 && sprints[0].weeks.size >= 4)).toBe(
    true,
  );
  const [first, , , , last] = unitsOf(3).map((unit) => unitProgress(unit, report.children));
  expect(first.finished).toBeGreaterThan(0);
  expect(last.percent).toBe(0);
});

test('a child of the sample is the same each time', () => {
  expect(JSON.stringify(made(CHARACTERS[9]))).toBe(JSON.stringify(made(CHARACTERS[9])));
});
