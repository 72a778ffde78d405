import '../testing/page';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { THINGS } from '../../content/village/things';
import { newAdventure } from '../../rules/adventure/progress';
import { findById } from '../../rules/collections';
import { beat, giveRibbon } from '../../rules/rewards/changes';
import { SHELLS } from '../../rules/rewards/shells';
import { PLACES } from '../../rules/village/grounds';
import { distance, TILE } from '../../rules/walking/tile-map';
import { fits } from '../../rules/walking/walk';
import { classFile, deviceBackup, merge } from '../../storage/testing/backups';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { frozen, layDownDatabase } from '../../storage/testing/frozen';
import { AdventureDriver } from '../../testing/adventure-driver';
import { backupText, someChild } from '../../testing/children';
import { SMALL_THING, someRibbons, someShells } from '../../testing/villages';
import { AdventureGame } from '../adventure/game';
import { rewardsIn } from '../rewards/rewards';
import { bringBack, earlierGames } from '../saves/earlier-games';
import { reopened, signsIn } from '../testing/tablet';
import { Visit } from './visit';

const PATH = findById(THINGS, 'paw-prints');

async function childWith(options) {
  await merge([backupText(someChild({ answers: [], ...options }))]);
  return signsIn('Zoë');
}

async function visiting(...edits) {
  const visit = await Visit.open(await childWith({ edits: [someShells(500), ...edits] }));
  const heard = [];
  visit.events.listen((event) => heard.push(event));
  // A save that is still on its way would land on the next test's tablet.
  onTestFinished(() => visit.session.saver.save());
  return { visit, heard };
}

const middleOf = ({ column, row }) => ({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });

function walkOn(visit) {
  do visit.advance(100);
  while (visit.stroll.walk.world.walking);
}

function pressKey(visit, direction) {
  visit.steer('keys', direction);
  visit.steer('keys', null);
}

beforeEach(emptyDevice);

describe('a child of the release', () => {
  // Zoë has nine right answers from two tablets, is one short of proficient in Times tables, and beat two bosses.
  const EARNED = { shells: 9 * SHELLS.answer, ribbons: 0 };

  test('gets a ribbon for a skill that was proficient', async () => {
    await layDownDatabase(JSON.parse(frozen('database').replace(/("outcome": ?)"wrong"/, '$1"right"')));
    const { gain } = await Visit.open(await signsIn('Zoë'));
    expect(gain).toEqual({ shells: 10 * SHELLS.answer, ribbons: 1 });
  });

  test('arrives with the shells and trophies that their record has earned', async () => {
    await layDownDatabase(JSON.parse(frozen('database')));
    const { gain, session } = await Visit.open(await signsIn('Zoë'));
    expect(gain).toEqual(EARNED);
    const rewards = rewardsIn(await reopened(session));
    expect(rewards).toMatchObject(EARNED);
    const bosses = CATALOG.regions.filter(({ boss }) => rewards.beaten.has(boss.id));
    expect(bosses.map(({ id }) => id)).toEqual(['sunny-village', 'meadow-maze']);
  });

  test('earns them once, however many tablets hold the record', async () => {
    const files = [];
    for (const file of ['backup-of-a-child', 'backup-of-a-device']) {
      emptyDevice();
      await merge([frozen(file)]);
      await reopened((await Visit.open(await signsIn('Zoë'))).session);
      files.push(await deviceBackup());
    }
    await merge([...files, frozen('backup-of-a-child')]);
    const { gain, session } = await Visit.open(await signsIn('Zoë'));
    expect(gain).toEqual({ shells: 0, ribbons: 0 });
    expect(rewardsIn(session)).toMatchObject(EARNED);
  });
});

test('a win counts as beaten at once, and New Game and Earlier games take nothing away', async () => {
  const { state } = new AdventureDriver().meet('tally-goose');
  const adventure = { ...state, battle: { ...state.battle, enemyHp: 1 } };
  const session = await childWith({ adventure, edits: [someShells(50)] });
  const response = adventure.battle.question.input.correctIndex;
  const game = new AdventureGame(session, adventure);
  game.send({ type: 'answer', response, ms: 4000 });
  await session.saver.save();
  expect(game.send({ type: 'next' })).toBeUndefined();
  const earned = rewardsIn(session);
  expect(earned.beaten).toEqual(new Set(['tally-goose']));

  await session.saveGame('adventure', newAdventure({ regionId: 'sunny-village', seed: 2 }, CATALOG), {
    replaces: true,
  });
  await bringBack(session, earlierGames(session)[0]);
  expect(rewardsIn(await reopened(session))).toEqual(earned);
});

test('a class file takes the village to a tablet that has none of the answers', async () => {
  const { visit } = await visiting();
  visit.buy(SMALL_THING);
  visit.act();
  await reopened(visit.session);
  const file = await classFile();
  emptyDevice();
  await merge([file]);
  expect((await Visit.open(await signsIn('Zoë'))).layout.value).toEqual(visit.layout.value);
});

test('keys alone place, move and put away a thing', async () => {
  const { visit } = await visiting();
  visit.buy(SMALL_THING);
  visit.act();
  expect(visit.hand.value).toBeNull();
  const { box } = visit.layout.value.placed[0];

  visit.startArranging();
  visit.act();
  pressKey(visit, 'down');
  pressKey(visit, 'left');
  visit.act();
  expect(visit.layout.value.placed[0].box).toMatchObject({ column: box.column - 1, row: box.row + 1 });
  visit.hand.value.putAway();
  expect(visit.layout.value).toMatchObject({ placed: [], stored: [{ thing: SMALL_THING }] });
});

test('a path is laid tap by tap, and a taken spot refuses a piece', async () => {
  const { visit, heard } = await visiting();
  const { plot } = visit.layout.value;
  visit.buy(PATH);
  for (const down of [0, 1, 1]) visit.tap(middleOf({ ...plot, row: plot.row + down }));
  expect(visit.layout.value.placed.map(({ box }) => box.row - plot.row)).toEqual([0, 1]);
  expect(heard.at(-1).type).toBe('no-room');
});

test('Mimi steps out from under a thing, and it reacts each time that she comes by', async () => {
  const { visit, heard } = await visiting();
  const { walk } = visit.stroll;
  const spot = middleOf({ column: 20, row: 11 });
  const passes = () => heard.filter(({ type }) => type === 'passed').length;
  visit.tap(spot);
  walkOn(visit);
  visit.buy(SMALL_THING);
  visit.tap(spot);
  expect(walk.world.position).not.toEqual(spot);
  expect(fits(walk.world.map, walk.world.position)).toBe(true);

  walkOn(visit);
  visit.goTo('exit');
  walkOn(visit);
  expect(passes()).toBe(1);
  visit.goTo('thing');
  walkOn(visit);
  expect(passes()).toBe(2);
});

test('Go to reaches every place and a friend', async () => {
  const { visit, heard } = await visiting(someRibbons(1), beat('tally-goose'), giveRibbon('tally-goose'));
  const kinds = [...Object.keys(PLACES), 'friend'];
  for (const kind of kinds) {
    visit.goTo(kind);
    walkOn(visit);
  }
  expect(heard.map(({ target }) => target.kind)).toEqual(kinds);
});

test('a friend steps aside, so as not to hide Mimi', async () => {
  const { visit } = await visiting(someRibbons(1), beat('tally-goose'), giveRibbon('tally-goose'));
  const { stroll } = visit;
  stroll.walk.world = { ...stroll.walk.world, position: stroll.friends[0].position };
  for (let tenths = 0; tenths < 15; tenths++) visit.advance(100);
  expect(distance(stroll.friends[0].position, stroll.walk.world.position)).toBeGreaterThanOrEqual(TILE);
});
