import { expect, test } from 'vitest';
import { SKILLS } from '../../content/skills';
import { skillsAtGrade } from './at-grade';
import { learnerFrom } from './learner';

const CLOCKS = [
  'longer-heavier',
  'hours-and-half-hours',
  'five-minutes',
  'time-to-the-minute',
  'convert-units',
];
const gradesFor = (learner, ceiling = null) =>
  skillsAtGrade({ learner, skills: SKILLS, ceiling }, CLOCKS)
    .map(({ grade }) => grade)
    .sort();
const thirdGrader = (ability) => ({ ...learnerFrom([], 3, SKILLS), ability });

test('a child who keeps up gets their own grade alone, and one who is behind gets lower ones too', () => {
  expect(gradesFor(thirdGrader(3))).toEqual([3]);
  expect(gradesFor(thirdGrader(0.5))).toEqual([1, 2, 3]);
});

test('the next grade joins once their own is learned, unless the ceiling is lower', () => {
  const day = 86_400_000;
  const right = { skill: 'time-to-the-minute', level: 3, outcome: 'right', choicesShown: 0, ms: 9000 };
  const answers = Array.from({ length: 20 }, (_, at) => ({ ...right, mode: 'adventure', at: at * day }));
  const learner = learnerFrom(answers, 3, SKILLS);
  expect(gradesFor(learner)).toEqual([3, 4]);
  expect(gradesFor(learner, 3)).toEqual([3]);
});

test('a child with no grade goes by their ability', () => {
  expect(gradesFor({ ...learnerFrom([], null, SKILLS), ability: 2.2 })).toEqual([2]);
  expect(gradesFor({ ...learnerFrom([], null, SKILLS), ability: -1 })).toEqual([0]);
});
