import { expect, test } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { ITEMS } from '../../content/battle/items';
import { AdventureDriver } from '../../testing/adventure-driver';
import { plain } from '../words/show';
import { countdownSeconds } from './timer';
import { describeTraits } from './traits';

const ENEMIES = CATALOG.regions.flatMap(({ wanderers, boss }) => [...new Set(wanderers), boss]);
const told = (id, way) => {
  const enemy = ENEMIES.find((one) => one.id === id);
  return describeTraits(enemy, countdownSeconds(enemy, way)).map((trait) => plain(trait));
};

test.each([
  ['standard', false, 12],
  ['relaxed', false, 24],
  ['standard', true, 8],
  ['relaxed', true, 16],
])(
  'at the %s pace, Hard Mode %s, the quick enemies say %i seconds and mean it',
  (pace, hardMode, seconds) => {
    expect([told('crystal-bat', { pace, hardMode }), told('cloud-bully', { pace, hardMode })]).toEqual([
      [`Quick: the timer starts at ${seconds} seconds.`],
      [`In a hurry: the timer starts at ${seconds} seconds.`],
    ]);
    const mimi = new AdventureDriver({ region: 'frostbite-cavern', pace, state: { hardMode } });
    expect(mimi.meet('crystal-bat').timing.countdown).toBe(seconds * 1000);
  },
);

test.each([
  ['standard', 5],
  ['relaxed', 10],
])('at the %s pace a Yarn Ball says %i seconds and adds them', (pace, seconds) => {
  const mimi = new AdventureDriver({ pace }).meet().give('yarn-ball');
  const before = mimi.timing.countdown;
  expect(mimi.use('yarn-ball').timing.countdown - before).toBe(seconds * 1000);
  expect(plain(ITEMS['yarn-ball'].describe(pace))).toContain(`Adds ${seconds} seconds`);
});

test('with No timer, no enemy speaks of a timer and no item of seconds', () => {
  const traits = ENEMIES.flatMap(({ id }) => told(id, { pace: 'no-timer' }));
  expect(traits).toHaveLength(3);
  expect(traits.join()).not.toMatch(/second|timer/);
  for (const { describe } of Object.values(ITEMS))
    expect(plain(describe('no-timer'))).not.toContain('second');
});

test('with No timer, every item drops but the Yarn Ball', () => {
  const drops = Array.from({ length: 60 }, (_, seed) => {
    const mimi = new AdventureDriver({ seed, pace: 'no-timer' });
    mimi.run.wins = 8;
    return mimi.meet('boss').win().battle.phase.drop;
  });
  expect([...new Set(drops)].sort()).toEqual(['catnip', 'fish-fossil', 'lucky-collar', 'sardine']);
});
