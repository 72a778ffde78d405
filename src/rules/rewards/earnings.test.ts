import { afterEach, describe, expect, test } from 'vitest';
import { SKILLS } from '../../content/skills';
import { edited, SOME_TIME, someAnswer } from '../../testing/children';
import { blankCard, mergeCards } from '../players/card';
import { createRandom } from '../random';
import { payFor, recordToPay } from './earnings';
import { rewardsOf } from './rewards';
import { SHELLS, tripShells } from './shells';

const DAY = 86_400_000;
const RULES = { ...SHELLS };
const TABLES = { skill: 'times-tables', level: 2 };

const run = (length, changes = () => ({}), from = 0) =>
  Array.from({ length }, (_, at) => someAnswer(from + at, { ...TABLES, ...changes(from + at) }));

function paid(answers, card = blankCard('zoe'), grade = 3) {
  const record = recordToPay([{ card, answers }], SOME_TIME + 400 * DAY);
  return edited(card, payFor(record, { grade, carriedLevels: [] }, SKILLS));
}
const shellsFor = (...args) => rewardsOf(paid(...args)).shells;

afterEach(() => void Object.assign(SHELLS, RULES));

describe('an answer', () => {
  test.each([
    ['that is right', {}, SHELLS.answer],
    ['that is wrong', { outcome: 'wrong' }, 0],
    ['that ran out of time', { outcome: 'timeout' }, 0],
    ['far below the child', { skill: 'add-within-20', level: 1 }, 0],
    [
      'far below the child that a teacher set',
      { skill: 'add-within-20', level: 1, goal: 'goal' },
      SHELLS.answer,
    ],
    ['to a quiz', { skill: 'quiz-science', mode: 'defense' }, SHELLS.answer],
    ['that solves a room', { skill: 'shrine-ice-1', level: 1, choicesShown: 0 }, SHELLS.room],
  ])('%s', (_, changes, shells) => expect(shellsFor(run(1, () => changes))).toBe(shells));

  test('that is a lucky tap among mashed ones earns nothing', () => {
    expect(shellsFor(run(20, (at) => ({ ms: 300, outcome: at % 2 ? 'right' : 'wrong' })))).toBe(0);
  });

  test('after a check-up of work that was never taught is not taken for luck', () => {
    const untaught = run(12, () => ({ outcome: 'wrong', skill: 'check-up', checkUp: 'any' }));
    expect(shellsFor([...untaught, ...run(5, () => ({ choicesShown: 4 }), 12)])).toBe(5 * SHELLS.answer);
  });

  test('at a child’s own level earns, however far under their grade that is', () => {
    const placing = run(40, () => ({ outcome: 'wrong', skill: 'add-within-20', level: 3, choicesShown: 0 }));
    const own = run(5, () => ({ skill: 'add-within-20', level: 1, choicesShown: 0 }), 40);
    expect(shellsFor([...placing, ...own])).toBe(5 * SHELLS.answer);
  });
});

test.each([300, 3000])('tapping at random every %i ms earns under a tenth of what trying does', (ms) => {
  const year = (chance, answerMs) => {
    const random = createRandom(5);
    const lesson = (at) => ({ at: SOME_TIME + Math.floor(at / 60) * DAY + at, ms: answerMs });
    const answers = run(1200, (at) => ({
      ...lesson(at),
      outcome: random.chance(chance) ? 'right' : 'wrong',
    }));
    const trips = Array.from({ length: 20 }, (_, day) =>
      tripShells(answers.slice(day * 60, day * 60 + 40), 12),
    );
    return trips.reduce((sum, shells) => sum + shells, shellsFor(answers));
  };
  expect(year(0.25, ms)).toBeLessThan(0.1 * year(0.8, 5000));
});

test('a trip earns the same for few answers as for many, and time-outs cost nothing', () => {
  const slow = run(12, (at) => ({ outcome: at % 2 ? 'right' : 'timeout' }));
  expect([tripShells(slow, 12), tripShells(run(80), 12)]).toEqual(Array(2).fill(12 * SHELLS.tripMinute));
});

describe('paying', () => {
  test('again earns nothing more, here or on a tablet that has the answers too', () => {
    const [here, there] = [paid(run(10), paid(run(10), paid(run(4)))), paid(run(7))];
    expect(rewardsOf(mergeCards(here, there)).shells).toBe(10 * SHELLS.answer);
  });

  test('under other rules keeps what was earned, and goes on from there', () => {
    const card = paid(run(10));
    const earned = rewardsOf(card).shells;
    SHELLS.answer = 0;
    expect(shellsFor(run(12), card)).toBe(earned);
    SHELLS.answer = 7;
    expect(shellsFor(run(12), card)).toBe(earned + 14);
  });

  test('goes on when the earlier answers are no longer on the tablet', () => {
    expect(shellsFor(run(3, undefined, 10), paid(run(10)))).toBe(13 * SHELLS.answer);
  });

  test('counts each of two joined cards, and an answer of the release that is under both once', () => {
    const released = run(4, (at) => ({ writer: 'before-tablet', number: SOME_TIME + at }));
    const own = (id) => run(3, (at) => ({ id: `${id} ${at}`, at: SOME_TIME + DAY + at }));
    const cards = ['a', 'b'].map((id) => ({ card: { id }, answers: [...released, ...own(id)] }));
    const pay = (some) => payFor(recordToPay(some, SOME_TIME + DAY), { grade: 3, carriedLevels: [] }, SKILLS);
    expect(rewardsOf(edited(blankCard('a'), pay(cards.slice(0, 1)), pay(cards))).shells).toBe(
      10 * SHELLS.answer,
    );
  });
});

test('a skill gives a ribbon when proficient and one when mastered, and slipping back neither takes nor repeats them', () => {
  const day = (number, outcome) =>
    run(5, (at) => ({ outcome, at: SOME_TIME + number * DAY + at }), number * 5);
  const days = ['right', 'right', 'wrong', 'wrong', 'right', 'right'].map((outcome, at) => day(at, outcome));
  const ribbons = days.map((_, at) => rewardsOf(paid(days.slice(0, at + 1).flat())).ribbons);
  expect(ribbons).toEqual([1, 2, 2, 2, 2, 2]);
});
