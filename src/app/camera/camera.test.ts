import '../testing/page';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { homeOf } from '../../rules/camera/homes';
import { progressOf } from '../../rules/goals/goal-progress';
import { leaveGoals } from '../../rules/goals/goals';
import { DAY_MS } from '../../rules/learner/days';
import { someWork } from '../../rules/plans/work';
import { createRandom } from '../../rules/random';
import { findShells } from '../../rules/rewards/changes';
import { LARGEST_BACKUP_BYTES } from '../../storage/backup/limits';
import { piecesOfChild } from '../../storage/backup/pieces';
import { withNothing } from '../../storage/belongings';
import { unwrap, wrap } from '../../storage/camera/parcel';
import { seal, unseal } from '../../storage/camera/seal';
import { classFile, deviceBackup, everything, fileOf, merge, somePack } from '../../storage/testing/backups';
import { newDevice } from '../../storage/testing/fresh-database';
import { frozen } from '../../storage/testing/frozen';
import { SOME_TIME, someAnswer, someChild, someGoal, someQuest } from '../../testing/children';
import { somePlan } from '../../testing/plans';
import { sampleSize } from '../../testing/sample-size';
import { addPlayers, changePlayers, erasePlayerNow, removePlayer } from '../classroom/roster';
import { now } from '../days/clock';
import { roster } from '../players/roster';
import { collect } from '../rewards/collect';
import { rewardsIn } from '../rewards/rewards';
import { everyFrame, holds, receives, sees, someFrames } from '../testing/camera';
import { answers, playerNamed, signsIn, stateOf } from '../testing/tablet';
import {
  knownClasses,
  offeredClasses,
  pairingCode,
  pairingIn,
  pairWith,
  readyClass,
  setTabletNumber,
} from './classes';
import { watchTablets } from './collection';
import { handIn, handOut, move } from './send';

let teacher, one, two;

async function setsUp(names = ['Ana', 'Ben', 'Cy']) {
  const devices = ['teacher', 'one', 'two'].map((name) => newDevice(`${name} ${names[0]}`));
  await holds(devices[0]);
  await addPlayers(names.map((name) => ({ name, grade: 3 })));
  await readyClass(undefined, 2);
  const file = await classFile();
  for (const number of [1, 2]) {
    await holds(devices[number]);
    await merge([file]);
    setTabletNumber(number);
  }
  return devices;
}

beforeEach(async () => {
  vi.setSystemTime(SOME_TIME);
  [teacher, one, two] = await setsUp();
});
afterEach(() => vi.useRealTimers());

const aWeekPasses = () => vi.setSystemTime(Date.now() + 7 * DAY_MS);
const handsIn = async (tablet) => handIn(await holds(tablet));
const handsOut = async (from = teacher) => (await handOut(await holds(from))).plain;
const shows = async (streams, device, kinds?) => (await holds(device), receives(streams, kinds));
const listed = async (device = teacher) => watchTablets()(await holds(device));
const gapsOf = ({ gaps }) => gaps.map(({ player, answers }) => [player.name, answers]);
const stored = async (device) => (await holds(device), everything());
const textOf = async (streams) => unseal(streams[0], knownClasses.value[0].secret);

async function plays(tablet, name, times, changes = {}) {
  await holds(tablet);
  const session = await signsIn(name);
  await answers(session, times, changes);
  return session;
}

/** What a device would hold if it merged the tablets' backups. */
async function byBackups(start, tablets) {
  const files = [start];
  for (const tablet of tablets) files.push((await holds(tablet), await deviceBackup()));
  await holds(newDevice('by files'));
  await merge(files);
  return everything();
}

describe('Hand in', () => {
  test('weeks of lost, repeated, mixed and skipped streams name every gap, and end exactly as the backups would', async () => {
    const seen = new Set();
    const property = fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => {
      const random = createRandom(seed);
      [teacher, one, two] = await setsUp();
      const start = (await holds(teacher), await deviceBackup());
      for (let week = 0; week < 3; week++, aWeekPasses()) {
        const frames = [];
        for (const tablet of [one, two]) {
          const extras = random.pick([
            {},
            { outcome: 'timeout', chosen: null },
            { helped: false, offered: ['a'] },
            { chosen: '8', outcome: 'wrong', example: '{}' },
          ]);
          const session = await plays(tablet, random.pick(['Ana', 'Ben']), random.pick([3, 20, 410]), extras);
          await session.saveGame('castle', someQuest({ secret: random.int(1, 99) }), {
            edit: findShells(`${week}`, 5),
            replaces: random.chance(0.3),
          });
          const streams = await handsIn(tablet);
          if (random.chance(0.6)) frames.push(...someFrames(streams, random.int(12, 30)));
          else seen.add('skipped');
        }
        await holds(teacher);
        await sees(
          random.shuffle(frames.flatMap((frame) => Array(random.pick([0, 1, 1, 1, 2])).fill(frame))),
        );

        const here = new Set(
          (await everything()).children.flatMap((child) => child.answers.map(({ id }) => id)),
        );
        for (const { status, name, gaps } of (await listed()).filter(({ status }) => status !== 'missing')) {
          const { children } = await stored(name === '1' ? one : two);
          const lacking = children.map(({ card, answers }) => [
            card.details.name.value,
            answers.filter(({ id }) => !here.has(id)).length,
          ]);
          expect(gapsOf({ gaps })).toEqual(lacking.filter(([, count]) => count > 0).sort());
          seen.add(status);
        }
        if (random.chance(0.3)) await shows(await handsOut(), random.pick([one, two]));
      }
      for (const tablet of [one, two]) await shows(await handsIn(tablet), teacher);
      expect((await listed()).map(({ status }) => status)).toEqual(['in', 'in']);
      expect(await everything()).toEqual(await byBackups(start, [one, two]));
    });
    await fc.assert(property, { seed: 20, numRuns: sampleSize(2, 60) });
    expect([...seen]).toEqual(expect.arrayContaining(['skipped', 'partly', 'in']));
  }, 600_000);

  test('a skipped week is named, and a hand-out asks for just that', async () => {
    await plays(one, 'Ana', 30);
    await handsIn(one);
    aWeekPasses();
    await plays(one, 'Ben', 410);
    const [newest, ...older] = await handsIn(one);
    expect(older).toHaveLength(1);
    await shows([newest], teacher);
    const [first, second] = await listed();
    expect([first.status, gapsOf(first), second.status]).toEqual(['partly', [['Ana', 30]], 'missing']);

    await shows(await handsOut(), one);
    const asked = await handsIn(one);
    const { files } = await unwrap(asked[0], knownClasses.value);
    expect([asked.length, files[0].holds.answers, files[0].holds.cards]).toEqual([1, 30, 1]);
    await shows(asked, teacher);
    expect((await listed())[0].status).toBe('in');
    const once = await everything();
    await shows([...asked, newest, ...older], teacher);
    expect(await everything()).toEqual(once);
  });

  test('a teacher’s new device names what it lacks, and gets it after a hand-out', async () => {
    const file = (await holds(teacher), await classFile());
    await (await plays(one, 'Ana', 5)).saveGame('castle', someQuest());
    await shows(await handsIn(one), teacher);
    await shows(await handsOut(), one);
    const laptop = newDevice('laptop');
    await holds(laptop);
    await merge([file]);
    await shows(await handsIn(one), laptop);
    const [tablet] = await listed(laptop);
    expect([gapsOf(tablet), tablet.lacksGames]).toEqual([[['Ana', 5]], true]);

    await shows(await handsOut(laptop), one);
    await shows(await handsIn(one), laptop);
    expect((await listed(laptop))[0].status).toBe('in');
    expect(await stored(laptop)).toEqual(await stored(teacher));
  });

  test('the first release’s answers, and those rescued before they had numbers, arrive and are acknowledged', async () => {
    const { record, player } = await plays(one, 'Ana', 2);
    await merge([frozen('backup-of-a-child')]);
    await holds(teacher);
    await merge([fileOf([{ ...withNothing(player.value.cards[0]), answers: record.answers }])]);
    await shows(await handsIn(one), teacher);
    expect((await listed())[0].status).toBe('in');
    const idsOn = async (device) =>
      (await stored(device)).children.map((child) => child.answers.map(({ id }) => id));
    expect(await idsOn(teacher)).toEqual(await idsOn(one));
    await shows(await handsOut(), one);
    expect(JSON.parse(await textOf(await handsIn(one))).data.holds.answers).toBe(0);
  });

  test('an erased child does not come back from a tablet that has heard of it', async () => {
    await plays(one, 'Ana', 3);
    await holds(teacher);
    const ana = await playerNamed('Ana');
    await removePlayer(ana);
    await erasePlayerNow(ana);
    await shows(await handsOut(), one);
    await shows(await handsIn(one), teacher);
    expect(roster.value.deleted).toEqual([]);
  });

  test('a tablet that serves two classes shows each teacher only their own children', async () => {
    const [other] = await setsUp(['Dee']);
    const file = (await holds(other), await classFile());
    await plays(one, 'Ana', 3);
    await merge([file]);
    await plays(one, 'Dee', 4);
    await holds(one);
    const streams = (await Promise.all(offeredClasses.value.map(handIn))).flat();
    const work = async (device) => {
      expect((await shows(streams, device)).arrivals).toHaveLength(1);
      return (await everything()).children
        .map(({ card, answers }) => `${card.details.name.value} ${answers.length}`)
        .sort();
    };
    expect(await work(teacher)).toEqual(['Ana 3', 'Ben 0', 'Cy 0']);
    expect(await work(other)).toEqual(['Dee 4']);
  });
});

describe('what is refused changes nothing', () => {
  const NOTE = { kind: 'move', card: 'id-Zoë' };
  const zoe = (changes = {}) => [...piecesOfChild(someChild({ answers: [someAnswer(0, changes)] }))];

  test('any altered byte, until the stream is read again', async () => {
    await plays(one, 'Ana', 20);
    const [stream] = await handsIn(one);
    const before = await stored(teacher);
    const property = fc.asyncProperty(
      fc.nat(stream.length - 1),
      fc.integer({ min: 1, max: 255 }),
      async (place, flip) => {
        const altered = stream.map((byte, at) => (at === place ? byte ^ flip : byte));
        expect(await receives([altered])).toEqual({ arrivals: [], refused: 'foreign' });
      },
    );
    await fc.assert(property, { seed: 20, numRuns: sampleSize(5, 300) });
    expect(await everything()).toEqual(before);

    const [first, ...rest] = everyFrame([stream]);
    const { arrivals, refused } = await sees([first.map((byte, at) => (at === 30 ? ~byte : byte)), ...rest]);
    expect([arrivals.length, refused]).toEqual([1, null]);
  });

  test('another class, another page, bad rows, a newer version, and too much', async () => {
    const ours = await holds(teacher);
    const before = await everything();
    const text = await textOf([await wrap(NOTE, zoe(), ours)]);
    const crowd = Array.from({ length: 501 }, (_, at) => ({
      kind: 'child',
      child: withNothing(someChild({ name: `${at}` }).card),
    }));
    const claimsTooMuch = vi.spyOn(DataView.prototype, 'setUint32').mockImplementationOnce(function () {
      this.setInt32(0, LARGEST_BACKUP_BYTES + 1);
    });
    const cases = [
      ['too-large', await seal(text, ours.secret)],
      ['foreign', await seal(text, 'ab'.repeat(32))],
      ['damaged', await seal(text.slice(0, -9), ours.secret)],
      ['damaged', await wrap(NOTE, zoe({ ms: -1 }), ours)],
      ['damaged', await wrap(NOTE, zoe().slice(1), ours)],
      ['newer', await seal(text.replace('"format":1', '"format":2'), ours.secret)],
      ['too-many', await wrap(NOTE, crowd, ours)],
    ];
    claimsTooMuch.mockRestore();
    for (const [refused, stream] of cases)
      expect(await receives([stream])).toEqual({ arrivals: [], refused });
    expect(await receives([await seal(text, ours.secret)], ['hand-in'])).toEqual({
      arrivals: [],
      refused: 'move',
    });
    expect(await everything()).toEqual(before);
    expect((await receives([await seal(text, ours.secret)])).arrivals).toHaveLength(1);
  });
});

describe('Hand out', () => {
  test('it sets a paired tablet up, never holds the secret, and holds packs only when asked', async () => {
    await holds(teacher);
    await merge([fileOf([], somePack())]);
    await addPlayers([{ name: 'Dee', grade: 2 }]);
    await changePlayers(null, { pace: 'relaxed' });
    const ours = await holds(teacher);
    const { plain, withPacks } = await handOut(ours);
    expect((await textOf(plain)) + (await textOf(withPacks))).not.toContain(ours.secret);

    const fresh = newDevice('fresh');
    expect((await shows(plain, fresh)).refused).toBe('foreign');
    await pairWith(pairingIn(new TextEncoder().encode(pairingCode(ours, 2))));
    await shows(plain, fresh);
    expect(fresh.notes.get('mimi-vs-math:number')).toBe('2');
    expect(roster.value.players.map((player) => [player.name, homeOf(player), player.teacher.pace])).toEqual(
      ['Ana', 'Ben', 'Cy', 'Dee'].map((name, at) => [name, 1 + (at % 2), 'relaxed']),
    );
    expect((await everything()).packs).toEqual([]);
    await receives(withPacks);
    expect(await everything()).toEqual(await stored(teacher));
  });

  test('it tells other tablets of a finished piece of the plan, and they do not hand that back', async () => {
    await holds(teacher);
    await merge([fileOf([], somePlan([await playerNamed('Ana')], [someWork(['times-tables'], 5)]))]);
    await shows(await handsOut(), one);
    const ana = await plays(one, 'Ana', 0);
    await ana.edit(someGoal({ target: 5 }, { code: 'plan:work-0' }));
    ana.changeSettings({ leftHanded: true });
    await answers(ana, 5);
    await ana.edit(leaveGoals);
    await shows(await handsIn(one), teacher);
    await shows(await handsOut(), two);
    expect(progressOf((await playerNamed('Ana')).goals, []).get('goal').reached).toBe(true);
    expect(JSON.parse(await textOf(await handsIn(two))).data.pieces).toEqual([]);
  });

  test.each([-400, -1, 1, 4000])('it corrects a clock that is %i days off', async (days) => {
    const streams = await handsOut();
    vi.setSystemTime(SOME_TIME + days * DAY_MS);
    expect((await shows(streams, one)).arrivals).toEqual([{ kind: 'hand-out', clockWasWrong: true }]);
    aWeekPasses();
    expect((await plays(one, 'Ana', 1)).record.answers[0].at).toBe(SOME_TIME + 7 * DAY_MS);
    if (Math.abs(days) === 1) return;
    vi.setSystemTime(SOME_TIME + 8 * DAY_MS);
    expect(now(), 'once someone has set the clock right').toBe(Date.now());
  });
});

test('a move brings games, shells, goals and standing without the record, and no answer ever counts twice', async () => {
  const moves = async (from, to) => {
    const ours = await holds(from);
    await shows(await move(await signsIn('Ana'), ours), to);
    return signsIn('Ana');
  };
  const summary = async (session) => {
    await collect(session);
    const { answered, skills, ability } = session.learner.value;
    const { counted, standing } = skills.get('add-within-20');
    const { right } = progressOf(session.player.value.goals, session.record.answers).get('goal');
    return {
      answered,
      counted,
      right,
      shells: rewardsIn(session).shells,
      mastery: standing.mastery,
      ability: ability.toFixed(1),
    };
  };
  const work = { level: 2 };
  const atHome = await plays(one, 'Ana', 0);
  await atHome.saveGame('castle', someQuest(), { edit: someGoal({ target: 50 }) });
  await answers(atHome, 6, work);
  const before = await summary(atHome);
  expect(before).toMatchObject({ answered: 6, right: 6, shells: 6, mastery: 'proficient' });

  const away = await moves(one, two);
  expect([away.record.answers, stateOf(away, 'castle'), homeOf(away.player.value)]).toEqual([
    [],
    someQuest(),
    2,
  ]);
  expect(await summary(away)).toEqual(before);
  await answers(away, 3, work);
  await plays(one, 'Ana', 2, work);

  const eleven = { answered: 11, counted: 11, right: 11, shells: 11 };
  expect(await summary(await moves(two, one))).toMatchObject(eleven);
  expect(await summary(await moves(one, two))).toMatchObject(eleven);
  const backup = (await holds(one), await deviceBackup());
  await holds(two);
  await merge([backup]);
  expect(await summary(await signsIn('Ana'))).toMatchObject(eleven);
  for (const tablet of [one, two]) await shows(await handsIn(tablet), teacher);
  expect(await summary(await signsIn('Ana'))).toMatchObject(eleven);
});
