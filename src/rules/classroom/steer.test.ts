import { expect, test } from 'vitest';
import { SKILLS } from '../../content/skills';
import { assignedQuestion, practiceQuestion } from '../learner/choose-question';
import { Pupil, WRONG } from '../learner/testing/pupil';
import { FACTORS } from '../questions/times-facts';
import { assignedWork } from './steer';

function asked(changes, { pupil = new Pupil(3), harder = false, ask = assignedQuestion, count = 12 } = {}) {
  const work = assignedWork(SKILLS, { skills: ['times-tables'], tables: [], level: null, ...changes });
  return Array.from({ length: count }, (_, index) =>
    pupil.replies(
      ask({ learner: pupil.learner, now: pupil.now, harder, ...work }, pupil.random),
      index % 5 > 0,
    ),
  );
}
const levelsOf = (questions) => [...new Set(questions.map(({ level }) => level))];

test.each([assignedQuestion, practiceQuestion])('assigned skills take turns at the assigned level', (ask) => {
  const skills = ['add-within-20', 'division-facts', 'percent-of'];
  const questions = asked({ skills, level: 2 }, { ask });
  expect(skills.map((id) => questions.filter(({ skill }) => skill === id).length)).toEqual([4, 4, 4]);
  expect(levelsOf(questions)).toEqual([2]);
});

test('an adaptive assignment fits each child', () => {
  const levelsFor = (grade) =>
    levelsOf(asked({ skills: ['long-division'] }, { pupil: new Pupil(grade), count: 3 }));
  expect([levelsFor(1), levelsFor(7)]).toEqual([[1], [3]]);
});

test('Hard Mode goes one higher', () => {
  const harder = (level) => levelsOf(asked({ skills: ['rounding'], level }, { harder: true, count: 3 }));
  expect([1, 2, 3].map(harder)).toEqual([[2], [3], [3]]);
});

test.each(FACTORS)(
  'the %is are all that is asked at every level, even with a weak fact elsewhere',
  (table) => {
    for (const level of [null, 1, 2, 3]) {
      const pupil = new Pupil(3).answers({ ...WRONG, fact: table === 3 || table === 4 ? '2x5' : '3x4' }, 3);
      const facts = asked({ tables: [table], level }, { pupil }).map(({ fact }) => fact);
      expect(facts.filter((fact) => !fact.split('x').includes(String(table)))).toEqual([]);
      expect(new Set(facts).size).toBeGreaterThan(1);
    }
  },
);

test('a table with enough facts of the assigned level keeps to them', () => {
  expect(levelsOf(asked({ tables: [7], level: 3 }))).toEqual([3]);
});
