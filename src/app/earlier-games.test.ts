import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { NOTHING_SAVED } from '../rules/defense/saving';
import { SHELF_MS } from '../storage/shelf';
import { fileOf, merge } from '../storage/testing/backups';
import { emptyDevice, putRow } from '../storage/testing/fresh-database';
import { AdventureDriver } from '../testing/adventure-driver';
import { SOME_TIME, someChild, someQuest } from '../testing/children';
import { DefenseDriver } from '../testing/defense-driver';
import { bringBack, earlierGames } from './earlier-games';
import { Session } from './session';

const zoe = someChild();
const STATES = {
  adventure: (lives) => new AdventureDriver({ state: { lives } }).state,
  castle: (guess) => someQuest({ guesses: [guess] }),
  defense: (round) => new DefenseDriver().with({ round }).saved,
};

/** Each state comes from another tablet, and the last is the latest. */
async function mergeStates(game, states) {
  const saves = states.map((state, at) => ({ game, state, revision: `${at}`, savedAt: at }));
  await merge(saves.map((save) => fileOf([{ ...zoe, saves: [save] }])));
}

const offered = async () => earlierGames(await Session.open(zoe.player));

beforeEach(() => {
  emptyDevice();
  vi.setSystemTime(SOME_TIME);
});
afterEach(() => vi.useRealTimers());

describe.each(Object.entries(STATES))('a save of the %s that loses a merge', (game, stateOf) => {
  beforeEach(() => mergeStates(game, [stateOf(2), stateOf(3)]));

  test('comes back on the 30th day, and the one that it replaces is kept in turn', async () => {
    vi.setSystemTime(SOME_TIME + SHELF_MS);
    const [earlier] = await offered();
    await bringBack(await Session.open(zoe.player), earlier);
    expect((await Session.open(zoe.player)).slot(game).save.state).toEqual(stateOf(2));
    expect((await offered())[0].state).toEqual(stateOf(3));
  });

  test('is not offered after that', async () => {
    vi.setSystemTime(SOME_TIME + SHELF_MS + 1);
    expect(await offered()).toEqual([]);
  });

  test('is not offered in place of a newer version’s save', async () => {
    await putRow('saves', [zoe.player.id, game], { format: 99 });
    expect(await offered()).toEqual([]);
  });
});

test('a game that is over is not offered', async () => {
  await mergeStates('castle', [someQuest({ gaveUp: true }), someQuest({ guesses: [42] }), someQuest()]);
  await mergeStates('defense', [NOTHING_SAVED, STATES.defense(2)]);
  expect(await offered()).toEqual([]);
});
