// What every shrine promises. `simulate shrines` measures the shares on more rooms.
import { describe, expect, test } from 'vitest';
import { nextStep } from '../../src/rules/shrines/guide';
import { LEVEL_NUMBERS } from '../../src/rules/shrines/levels';
import { LEVELS, planOf, type Deal } from '../../src/rules/shrines/puzzle';
import { plain, speak } from '../../src/rules/words/show';
import { sampleSize } from '../../src/testing/sample-size';
import { randomFor, SHRINES } from './all';
import { examine } from './exam';

describe.each(SHRINES)('$id', (shrine) => {
  const { id, puzzle, ideas, examiner } = shrine;
  const dealAt = (level: number) => puzzle.deal(level, randomFor(id, level, 1));
  const levels = LEVEL_NUMBERS.filter((level) => level % sampleSize(4, 1) === 0);
  const lessons = () => ideas.map(({ from }) => puzzle.lesson(from, randomFor(id, from, 1)));

  test('its ideas begin at level 1, and their levels and grades only rise', () => {
    const [starts, grades] = [ideas.map(({ from }) => from), ideas.map(({ grade }) => grade)];
    expect(starts[0]).toBe(1);
    expect(starts).toEqual(LEVEL_NUMBERS.filter((level) => starts.includes(level)));
    expect(grades).toEqual([...grades].sort());
    expect(ideas.filter(({ standards }) => standards.length === 0)).toEqual([]);
    expect(ideas.length).toBeGreaterThanOrEqual(LEVELS / 6);
  });

  test('the examiner solves every room, and marks every plan as the game does', () => {
    for (const level of LEVEL_NUMBERS) {
      const { rooms, solved, plans } = examine(shrine, level, sampleSize(1, 200), 1);
      expect({ level, solved, disputed: plans.disputed }).toEqual({ level, solved: rooms, disputed: 0 });
    }
  });

  test('a seed gives one room, which is plain data', () => {
    for (const level of levels) expect(JSON.parse(JSON.stringify(dealAt(level)))).toEqual(dealAt(level));
  });

  test('the paw leads from an empty plan to one that works, in lessons and in rooms', () => {
    function followPaw(deal: Deal<unknown>) {
      let plan = puzzle.emptyPlan(deal.room);
      for (let presses = 0; presses <= deal.solution.length; presses++) {
        const step = nextStep(puzzle, deal, plan);
        if (typeof step === 'string')
          return { step, pressed: presses > 0, works: examiner.works(deal.room, plan) };
        plan = puzzle.press(deal.room, plan, step.piece);
      }
    }
    for (const deal of [...lessons(), ...levels.map(dealAt)])
      expect(followPaw(deal), JSON.stringify(deal)).toEqual({ step: 'go', pressed: true, works: true });
  });

  test('rooms, plans, runs and equations can all be shown and spoken', () => {
    for (const { room, solution } of [...lessons(), ...levels.map(dealAt)]) {
      const plans = [solution, examiner.guess(room, randomFor(id, 0, 1))].map((each) =>
        planOf(puzzle, room, each),
      );
      const equations = puzzle.equations(room, plans[0]);
      const texts = [
        puzzle.describeRoom(room),
        ...[puzzle.emptyPlan(room), ...plans].map((plan) => puzzle.describePlan(room, plan)),
        ...plans
          .filter((plan) => puzzle.isReady(room, plan))
          .map((plan) => puzzle.describeRun(room, plan, puzzle.run(room, plan))),
        ...equations,
      ];
      expect(equations).not.toEqual([]);
      for (const text of texts)
        expect(`${plain(text)} ${speak(text)}`).not.toMatch(/^ $|undefined|NaN|\[object|-\d/);
    }
  });
});
