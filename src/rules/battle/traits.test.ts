import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { AdventureDriver } from '../../testing/adventure-driver';
import { printed } from '../questions/printed';
import { plain } from '../words/show';
import { isUnlocked, progressIn } from '../adventure/progress';

function meet(id, options = {}) {
  const region = CATALOG.regions.find(({ wanderers, boss }) =>
    [...wanderers, boss].some((enemy) => enemy.id === id),
  );
  const mimi = new AdventureDriver({ region: region.id, grade: region.fromGrade + 1, ...options });
  return region.boss.id === id ? mimi.winBattles(8).meet('boss') : mimi.meet(id);
}

describe('Cactus Sprite asks two questions a turn', () => {
  test.each([
    [1, 1, 3],
    [1, 6, 2],
    [6, 1, 2],
  ])('both right, at %s s and %s s, and Mimi hits once for %s', (first, second, damage) => {
    const mimi = meet('cactus-sprite').right(first);
    expect(mimi.battle.enemyHp).toBe(5);
    expect(mimi.next().right(second).battle.enemyHp).toBe(5 - damage);
  });

  test('otherwise it hits once, and the next turn needs two again', () => {
    const mimi = meet('cactus-sprite').right().next().wrong().next();
    expect([mimi.state.hp, mimi.right().battle.enemyHp]).toEqual([11, 5]);
    expect(meet('cactus-sprite').wrong().next().right().state.hp).toBe(11);
  });

  test('Catnip waits for the hit', () => {
    expect(meet('cactus-sprite').give('catnip').use('catnip').right().next().right().battle.enemyHp).toBe(1);
  });
});

test.each(['cloud-bully', 'crystal-bat'])('%s has a 12 s timer, and 8 s in Hard Mode', (id) => {
  expect(meet(id).timing.countdown).toBe(12_000);
  expect(meet(id, { state: { hardMode: true } }).timing.countdown).toBe(8000);
});

test('Mummy Cat heals by 1 on a wrong answer, but not on a time-out or past its health', () => {
  expect(meet('mummy-cat').wrong().battle.enemyHp).toBe(5);
  const mimi = meet('mummy-cat').right().next().wrong();
  expect(mimi.battle.enemyHp).toBe(4);
  expect(mimi.next().send({ type: 'time-out', ms: 1e6 }).battle.enemyHp).toBe(4);
});

describe('Mirage Fox', () => {
  const textAt = ({ question }, index) => plain(question.input.choices[index]);

  test('moves every choice at 5 s, once, and the key and a struck-out choice go with theirs', () => {
    for (let seed = 0; seed < 30; seed++) {
      const mimi = meet('mirage-fox', { seed }).give('fish-fossil').use('fish-fossil');
      const [before, ms] = [mimi.battle, mimi.timing.leadIn + 5000];
      expect(mimi.send({ type: 'reshuffle', ms: ms - 1 }).refused).toBe('time-remains');
      const after = mimi.send({ type: 'reshuffle', ms }).battle;
      expect([0, 1, 2, 3].filter((index) => textAt(after, index) === textAt(before, index))).toEqual([]);
      expect(textAt(after, after.question.input.correctIndex)).toBe(
        textAt(before, before.question.input.correctIndex),
      );
      expect(textAt(after, after.struckOut)).toBe(textAt(before, before.struckOut));
      expect(mimi.send({ type: 'reshuffle', ms: ms + 5000 }).refused).toBe('time-remains');
    }
  });

  test('no tap is marked while they move', () => {
    const mimi = meet('mirage-fox');
    mimi.send({ type: 'reshuffle', ms: mimi.timing.leadIn + 5000 });
    expect(mimi.right(5.6).refused).toBe('choices-moving');
    expect(mimi.right(5.7).battle.enemyHp).toBe(4);
  });

  test('nobody else reshuffles', () => {
    expect(meet('mummy-cat').send({ type: 'reshuffle', ms: 1e6 }).refused).toBe('time-remains');
  });
});

test('Professor Negativus hides a countdown that still runs, and asks every region’s math', () => {
  const mimi = meet('professor-negativus');
  expect(mimi.timing).toMatchObject({ hidden: true, countdown: 15_000 });
  expect(mimi.send({ type: 'time-out', ms: 1e6 }).state.hp).toBe(11);
  expect(mimi.region.boss.skills).toHaveLength(52);
});

test.each([
  ['sand-scarab', ({ choices, correctIndex }) => / R \d+$/.test(choices[correctIndex].text)],
  ['dune-worm', ({ choices }) => choices.every(({ text }) => !text.includes('R'))],
  ['count-multiplico', ({ prompt }) => prompt.split('×').length >= 3],
  ['the-diviner', ({ story }) => Boolean(story)],
  ['ice-frog', ({ skill }) => skill === 'compare-fractions'],
  ['snow-golem', ({ solution }) => /\d\/\d+ \+ .*\d\/\d/.test(solution)],
  ['shadow-knight', ({ skill, prompt }) => skill === 'order-of-operations' && !/[²³^]/.test(prompt)],
])('%s asks its own kind of question', (id, isItsKind) => {
  for (let seed = 0; seed < 12; seed++)
    expect(printed(meet(id, { seed }).battle.question)).toSatisfy(isItsKind);
});

test('the bosses have 20, 30, 30, 30 and 40 HP, and the elites are the designed ones', () => {
  expect(CATALOG.regions.map(({ boss }) => boss.hp)).toEqual([20, 30, 30, 30, 40]);
  const elites = CATALOG.regions.flatMap(({ wanderers }) => wanderers.filter(({ rank }) => rank === 'elite'));
  expect([...new Set(elites.map(({ name }) => plain(name)))]).toEqual([
    'Tally Goose',
    'Bumble Bruiser',
    'Dune Worm',
    'Snow Golem',
    'Shadow Knight',
  ]);
});

describe('the way through the regions', () => {
  const open = ({ state }) => CATALOG.regions.filter(({ id }) => isUnlocked(state, id, CATALOG)).length;

  test('each boss unlocks the next region, and every enemy met is remembered', () => {
    const mimi = new AdventureDriver();
    expect(mimi.send({ type: 'enter-region', regionId: 'meadow-maze', hardMode: false }).refused).toBe(
      'region-locked',
    );
    const opened = CATALOG.regions.map(({ id }) =>
      open(mimi.send({ type: 'enter-region', regionId: id, hardMode: false }).beatBoss()),
    );
    expect(opened).toEqual([2, 3, 4, 5, 5]);
    expect(mimi.state.met).toHaveLength(25);
  });

  test('starting in a later world counts every earlier boss as beaten, with no stars', () => {
    const mimi = new AdventureDriver({ region: 'desert-dunes' });
    expect(open(mimi)).toBe(3);
    expect(progressIn(mimi.state, 'meadow-maze').normal).toMatchObject({ bossBeaten: true, stars: 0 });
    expect(mimi.run.bossBeaten).toBe(false);
  });
});
