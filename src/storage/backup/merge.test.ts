import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { SOME_TIME, someAnswer, someChild } from '../../testing/children';
import { deletePlayer, eraseExpired, readDeleted, undeletePlayer } from '../classroom/deleted';
import { read, write } from '../database';
import { deletePack } from '../packs/store';
import { SHELF_MS } from '../shelf';
import { everything, fileOf, merge, somePack, someScore } from '../testing/backups';
import { emptyDevice, putRow, rowsIn } from '../testing/fresh-database';
import { planRestore } from './plan';

const adventure = new AdventureDriver().winBattles(1).state;
const saveOf = (revision, savedAt) => ({ game: 'adventure', state: adventure, revision, savedAt });
const goalOf = (startedAt, endedAt) => ({
  code: 'code',
  skills: ['times-tables'],
  tables: [],
  level: null,
  pace: null,
  target: 10,
  startedAt,
  endedAt,
  celebrated: false,
});

function copyOf(id, name, { player = {}, ...data } = {}) {
  const child = someChild({ name, answers: [someAnswer(0, { id: `answer-of-${id}` })] });
  return { ...child, ...data, player: { ...child.player, id, ...player } };
}

// Few ids and fewer times, so that copies meet and tie.
const NAMES = { a: 'Ana', b: 'ana', c: 'Ana', d: 'Ben' };
const time = fc.nat(1);
const some = (length) => fc.uniqueArray(fc.nat(5), { maxLength: length });
const anyCopy = fc
  .record({
    id: fc.constantFrom(...Object.keys(NAMES)),
    cat: fc.integer({ min: 1, max: 3 }),
    profileChangedAt: time,
    changedAt: time,
    readAloud: fc.boolean(),
    teacher: fc.record(
      { pace: fc.constantFrom(null, 'relaxed', 'no-timer'), source: fc.constant(null), changedAt: time },
      { noNullPrototype: true },
    ),
    answers: some(4),
    scores: some(2),
    saves: some(1),
    goals: some(1),
    goalEndedAt: fc.constantFrom(null, 8, 9),
  })
  .map(({ id, readAloud, answers, scores, saves, goals, goalEndedAt, ...player }) =>
    copyOf(id, NAMES[id], {
      player: {
        ...player,
        settings: someChild({ settings: { readAloud } }).player.settings,
        goals: goals.map((at) => goalOf(at, goalEndedAt)),
      },
      answers: answers.map((number) => someAnswer(number % 2, { id: `${id}${number}` })),
      scores: scores.map((number) => someScore(`${id}${number}`)),
      saves: saves.map((number) => saveOf(`${id}${number}`, number % 2)),
    }),
  );
const anyFile = fc
  .tuple(
    fc.uniqueArray(anyCopy, { selector: ({ player }) => player.id, minLength: 1, maxLength: 3 }),
    fc.boolean(),
    time,
    fc.option(fc.record({ grade: fc.constantFrom(null, 2), changedAt: time })),
  )
  .map(([children, hideLeaderboards, changedAt, forAll]) =>
    fileOf(children, {
      settings: {
        hideLeaderboards,
        changedAt,
        ...(forAll && { forEveryone: { ...forAll, pace: null, source: null } }),
      },
      packs: [somePack({ name: `${hideLeaderboards}`, changedAt })],
    }),
  );
const filesInTwoOrders = fc
  .array(anyFile, { minLength: 2, maxLength: 4 })
  .chain((files) => fc.tuple(fc.constant(files), fc.shuffledSubarray(files, { minLength: files.length })));

const stored = async () => ({ ...(await everything()), shelf: await rowsIn('shelf') });
const plan = (files, choices = {}) =>
  read((transaction) => planRestore(transaction, files, { preferBackup: false, sameNames: [], ...choices }));

beforeEach(emptyDevice);

test.each([[[]], [['ana']]])(
  'files merge the same at once, one by one in any order and again, and lose nothing (same names: %j)',
  async (sameNames) => {
    const property = fc.asyncProperty(filesInTwoOrders, async ([files, shuffled]) => {
      emptyDevice();
      await merge(files, { sameNames });
      const atOnce = await stored();
      emptyDevice();
      for (const file of shuffled) await merge([file], { sameNames });
      expect(await stored()).toEqual(atOnce);
      await merge(shuffled);
      expect(await stored()).toEqual(atOnce);

      const copies = files.flatMap(({ children }) => children);
      const childOf = ({ id }) => (sameNames.length > 0 ? NAMES[id].toLowerCase() : id);
      expect(atOnce.children).toHaveLength(new Set(copies.map(({ player }) => childOf(player))).size);
      for (const { player, answers, scores, saves } of copies) {
        const child = atOnce.children.find((merged) => childOf(merged.player) === childOf(player));
        expect(child.answers).toEqual(expect.arrayContaining(answers));
        expect(child.scores).toEqual(expect.arrayContaining(scores));
        for (const { startedAt } of player.goals)
          expect(child.player.goals.map((goal) => goal.startedAt)).toContain(startedAt);
        const revisions = [...child.saves, ...atOnce.shelf.map(({ data }) => data)].map(
          ({ revision }) => revision,
        );
        for (const { revision } of saves) expect(revisions).toContain(revision);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 40 });
  },
  30_000,
);

test('next week’s file lands on the child that it was merged with, even under a new name', async () => {
  await merge([fileOf([copyOf('a', 'Ana')]), fileOf([copyOf('b', 'Ana')])], { sameNames: ['ana'] });
  const nextWeek = [fileOf([copyOf('b', 'Anita', { answers: [someAnswer(7)] })])];
  expect(await plan(nextWeek)).toMatchObject({ children: [{ standing: 'here' }], namesakes: [] });
  await merge(nextWeek);
  expect((await everything()).children.map(({ answers }) => answers.length)).toEqual([3]);
});

test('a class file makes a tablet’s own player the merged child, with even what cannot be read', async () => {
  await merge([fileOf([copyOf('b', 'Ana', { saves: [saveOf('hers', 1)] })])]);
  await putRow('answers', ['b', 1], 'scrambled');
  await merge([fileOf([copyOf('a', 'Ana', { player: { otherIds: ['b'] }, answers: [] })])]);
  expect(await everything()).toMatchObject({
    children: [{ player: { id: 'a' }, answers: [{ id: 'answer-of-b' }], saves: [{ revision: 'hers' }] }],
    unreadable: [{ player: 'a', row: 'scrambled' }],
  });
});

test('the preview names the file whose save is kept, and marks namesakes who share a tablet', async () => {
  const files = [
    fileOf([copyOf('a', 'Ana', { saves: [saveOf('old', 1)] }), copyOf('s1', 'Sam'), copyOf('s2', 'Sam')], {
      name: 'one',
    }),
    fileOf([copyOf('a', 'Ana', { saves: [saveOf('new', 2)] }), copyOf('b', 'Ben')], { name: 'two' }),
    fileOf([copyOf('c', 'Ben')]),
  ];
  const { children, namesakes } = await plan(files);
  expect(children[0].saves).toMatchObject([{ kept: { file: 'two' }, shelved: [{ file: 'one' }] }]);
  expect(namesakes).toMatchObject([
    { key: 'ben', sideBySide: false },
    { key: 'sam', sideBySide: true },
  ]);
  expect(await rowsIn('players')).toEqual([]);
});

test('a child’s later change of a setting does not undo the teacher’s name, pace or cleared entry', async () => {
  const byTeacher = {
    profileChangedAt: SOME_TIME + 1,
    teacher: { pace: 'no-timer', source: null, changedAt: 1 },
    clearedScores: ['x'],
  };
  const byChild = {
    changedAt: SOME_TIME + 9,
    settings: someChild({ settings: { leftHanded: true } }).player.settings,
  };
  await merge([
    fileOf([copyOf('a', 'Ana B.', { player: byTeacher })]),
    fileOf([copyOf('a', 'Ana', { player: byChild })]),
  ]);
  expect((await everything()).children[0].player).toMatchObject({ name: 'Ana B.', ...byTeacher, ...byChild });
});

test('files that would make a 501st player change nothing', async () => {
  const many = Array.from({ length: 500 }, (_, index) => copyOf(`${index}`, `${index}`));
  await merge([fileOf([copyOf('a', 'Ana')])]);
  const before = await stored();
  expect(await merge([fileOf(many, { packs: [somePack()] })])).toBe(false);
  expect(await stored()).toEqual(before);
});

test('a deleted player comes back whole on the 30th day, and is erased after it', async () => {
  const ana = copyOf('a', 'Ana', { saves: [saveOf('hers', 1)], scores: [someScore('x')] });
  const deleteAndWait = (ms) =>
    write(async (transaction) => {
      await deletePlayer(transaction, 'a', SOME_TIME);
      await eraseExpired(transaction, SOME_TIME + ms);
      return readDeleted(transaction);
    });
  await merge([fileOf([ana, copyOf('b', 'Ben')])]);
  const [{ player }] = await deleteAndWait(SHELF_MS);
  expect((await everything()).children).toHaveLength(1);
  expect((await plan([fileOf([ana])])).children[0].standing).toBe('deleted');
  await write((transaction) => undeletePlayer(transaction, player));
  expect((await everything()).children[0]).toEqual(ana);

  expect(await deleteAndWait(SHELF_MS + 1)).toEqual([]);
  for (const store of ['saves', 'spares', 'scores']) expect(await rowsIn(store)).toEqual([]);
  expect(await rowsIn('answers')).toHaveLength(1);
});

test('the preview names a pack that was deleted here, which comes back unless it is left out', async () => {
  const files = [
    fileOf([], { packs: [somePack({ name: 'Renamed', changedAt: SOME_TIME + 1 })] }),
    fileOf([], { packs: [somePack(), somePack({ id: 'other', name: 'Rivers' })] }),
  ];
  const names = (packs) => packs.map(({ name }) => name);
  await merge([files[0]]);
  expect((await plan(files)).deletedPacks).toEqual([]);
  await write((transaction) => deletePack(transaction, 'pack'));
  expect(names((await plan(files)).deletedPacks)).toEqual(['Renamed']);

  await merge(files, { leaveDeletedPacks: true });
  expect(names((await everything()).packs)).toEqual(['Rivers']);
  await merge(files);
  expect(names((await everything()).packs)).toEqual(['Rivers', 'Renamed']);
  expect((await plan(files)).deletedPacks).toEqual([]);
});
