import { describe, expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';

const boss = (options = {}) => {
  const mimi = new AdventureDriver(options).winBattles(8);
  mimi.state = { ...mimi.state, streak: 0 };
  return mimi.meet('boss');
};
const damage = (mimi) => mimi.events.find(({ type }) => type === 'enemy-hit')?.damage;
const happened = (mimi) => mimi.events.map(({ type }) => type);

test('Mimi starts with 12 HP and 9 lives', () => {
  expect(new AdventureDriver().state).toMatchObject({ hp: 12, lives: 9 });
});

describe('damage', () => {
  test.each([
    ['standard', 4.999, 3],
    ['standard', 5, 2],
    ['relaxed', 9.999, 3],
    ['relaxed', 10, 2],
    ['no-timer', 9.999, 3],
    ['no-timer', 10, 2],
  ])('at %s pace, right after %s s of countdown deals %s', (pace, seconds, expected) => {
    expect(boss({ pace }).right(seconds).battle.enemyHp).toBe(20 - expected);
  });

  test('an answer counts during the lead-in, and is fast', () => {
    const mimi = boss({ grade: 4 });
    expect(mimi.timing.leadIn).toBeGreaterThan(5000);
    expect(damage(mimi.right(-1))).toBe(3);
  });

  test.each([
    ['plus-piglet', 11],
    ['tally-goose', 10],
  ])('a miss against %s leaves %s HP', (enemy, hp) => {
    expect(new AdventureDriver().meet(enemy).wrong().state.hp).toBe(hp);
  });

  test('a boss deals 1', () => {
    expect(boss().wrong().state.hp).toBe(11);
  });

  test('running out of time is a hit too, and is recorded apart from a wrong answer', () => {
    const mimi = new AdventureDriver().meet();
    const ms = mimi.timing.leadIn + 15_000;
    expect(mimi.send({ type: 'time-out', ms: ms - 1 }).refused).toBe('time-remains');
    mimi.send({ type: 'time-out', ms });
    expect(mimi.state).toMatchObject({ hp: 11, stats: { answered: 1, correct: 0 } });
    expect(mimi.events[0].marking).toMatchObject({ outcome: 'timeout', chosen: null });
  });

  test('a question is marked once, and stays until it is dismissed', () => {
    const mimi = new AdventureDriver().meet();
    const { question } = mimi.battle;
    expect(mimi.wrong().right().refused).toBe('not-asking');
    expect(mimi.battle).toMatchObject({ question, answered: 1, phase: { name: 'marked' } });
  });
});

describe('mashing', () => {
  test('from the second time in a battle, a wrong answer within 2 s heals the enemy by 3', () => {
    const mimi = boss().right(1).next().right(1).next();
    expect(mimi.wrong(1.999).battle.enemyHp).toBe(14);
    expect(happened(mimi)).not.toContain('mashed');
    expect(mimi.next().wrong(2).battle.enemyHp).toBe(14);
    expect(mimi.next().wrong(1.999).battle.enemyHp).toBe(17);
    expect(happened(mimi)).toContain('mashed');
  });

  test('it never heals past full health, and the count starts again in the next battle', () => {
    const mimi = boss().right(6).next().wrong(1).next().wrong(1);
    expect(mimi.battle.enemyHp).toBe(20);
    mimi.next().send({ type: 'run-away' }).meet('boss').right(6).next().wrong(1);
    expect(mimi.battle.enemyHp).toBe(18);
  });
});

describe('streak', () => {
  test('the third right answer shows it, each one after deals +1, and a miss ends it', () => {
    const mimi = boss();
    const transcript = ['right', 'right', 'right', 'right', 'right', 'wrong', 'right'].map((answer) => {
      mimi[answer]();
      const line = `${damage(mimi) ?? 'miss'}${happened(mimi).includes('streak-began') ? ' Math Streak!' : ''}`;
      mimi.next();
      return line;
    });
    expect(transcript).toEqual(['2', '2', '2 Math Streak!', '3', '3', 'miss', '2']);
  });

  test('it carries between battles', () => {
    const mimi = new AdventureDriver().winBattles(1);
    expect(mimi.state.streak).toBe(3);
    expect(damage(mimi.meet().right())).toBe(3);
  });

  test('running ends it, and the enemy recovers fully', () => {
    const mimi = new AdventureDriver().meet('tally-goose').right().next().send({ type: 'run-away' });
    expect(mimi.state).toMatchObject({ streak: 0, battle: null, stats: { bestStreak: 1, battlesLost: 0 } });
    expect(mimi.meet('tally-goose').battle.enemyHp).toBe(10);
  });
});

describe('questions', () => {
  test('after a pause, the same skill and level come with new numbers', () => {
    const mimi = new AdventureDriver().meet('plus-piglet');
    for (let pause = 0; pause < 200; pause++) {
      const { skill, level, prompt } = mimi.battle.question;
      const again = mimi.send({ type: 'ask-again' }).battle.question;
      expect(again).toMatchObject({ skill, level });
      expect(again.prompt).not.toBe(prompt);
    }
  });

  test('Hard Mode asks one level higher, and 3 at most', () => {
    const steps = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const options = { seed, grade: 1 + (seed % 3) };
      const normal = new AdventureDriver(options).meet().battle.question;
      const hard = new AdventureDriver({ ...options, state: { hardMode: true } }).meet().battle.question;
      expect(hard.skill).toBe(normal.skill);
      steps.add(`${normal.level} to ${hard.level}`);
    }
    expect([...steps].sort()).toEqual(['1 to 2', '2 to 3', '3 to 3']);
  });

  test('a command leaves the state that it was given alone, and the same seed plays the same game', () => {
    const mimi = new AdventureDriver({ seed: 5 }).meet();
    const before = mimi.state;
    const copy = structuredClone(before);
    expect(mimi.win().next().state).toEqual(new AdventureDriver({ seed: 5 }).winBattles(1).state);
    expect(before).toEqual(copy);
  });
});

test('stats change with every answer', () => {
  const mimi = new AdventureDriver().meet('tally-goose').wrong(3).next();
  const { leadIn } = mimi.timing;
  expect(mimi.right(4).state.stats).toMatchObject({
    answered: 2,
    correct: 1,
    answerMs: 7000 + leadIn,
    bestStreak: 1,
  });
});
