import { expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';

/** The damage of each hit, whoever deals it, for answers that are right (R) or wrong (w). */
function hitsAgainst(region, enemy, answers) {
  const { state } = new AdventureDriver({ region }).winBattles(enemy === 'boss' ? 8 : 0).meet(enemy);
  const bot = new AdventureDriver({ state: { ...state, streak: 0 } });
  return [...answers].map((answer, index) => {
    if (index > 0) bot.next();
    const { events } = answer === 'R' ? bot.right() : bot.wrong();
    return events.find(({ type }) => type.endsWith('-hit'))?.damage ?? 0;
  });
}

test.each([
  ['origami-isle', 'angle-gator', 'RR', [0, 2]],
  ['origami-isle', 'kite-ray', 'wRRww', [1, 2, 2, 0, 1]],
  ['origami-isle', 'tangram-rex', 'RwRw', [2, 2, 2, 1]],
  ['origami-isle', 'boss', 'RRRRRR', [2, 2, 2, 3, 8, 3]],
  ['starlight-observatory', 'pattern-moth', 'RwRR', [1, 1, 2, 3]],
  ['starlight-observatory', 'dicey-raccoon', 'wwRww', [1, 0, 2, 0, 1]],
  ['starlight-observatory', 'graph-giraffe', 'RR', [2, 4]],
  ['starlight-observatory', 'balance-bot', 'wRRRR', [2, 2, 2, 2, 2]],
  ['starlight-observatory', 'boss', 'RRRRRRR', [2, 2, 2, 3, 3, 3, 7]],
])('on %s, %s answered %s gives hits of %j', (region, enemy, answers, hits) => {
  expect(hitsAgainst(region, enemy, answers)).toEqual(hits);
});

test('Boxfish always leaves Catnip', () => {
  const dropOn = (seed) =>
    new AdventureDriver({ region: 'origami-isle', seed }).meet('boxfish').win().battle.phase.drop;
  expect([1, 2, 3].map(dropOn)).toEqual(['catnip', 'catnip', 'catnip']);
});
