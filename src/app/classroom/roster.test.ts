import { beforeEach, expect, test, vi } from 'vitest';
import { backupFromFile, backupToText } from '../../storage/backup/file';
import { gatherClass } from '../../storage/backup/gather';
import { read } from '../../storage/database';
import { everything, fileOf, merge } from '../../storage/testing/backups';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { addPlayer } from '../players';
import { addPlayers, changePlayers, classGrade, hideLeaderboards } from './roster';

vi.mock('../../platform/page', () => ({ askToKeepStorage() {} }));
vi.mock('../navigation', () => ({ screen: {} }));

const playersNamed = async (name) =>
  (await everything()).children.map(({ player }) => player).filter((player) => player.name === name);
const classFile = async () => backupFromFile(new Blob([backupToText(fileOf([], await read(gatherClass)))]));

beforeEach(async () => {
  emptyDevice();
  await addPlayers(['Ana'], null);
  await changePlayers(null, { grade: 2, pace: 'no-timer' });
  await changePlayers(null, { source: 'my-level' });
});

test('players who come later get what was set for everyone, on any tablet with the class file', async () => {
  const file = await classFile();
  emptyDevice();
  await hideLeaderboards(true);
  await merge([file]);
  await addPlayer({ name: 'Ben', cat: 1, grade: null });
  await addPlayer({ name: 'Cy', cat: 1, grade: 5 });
  await addPlayers(['Di'], await classGrade());

  const teacher = { pace: 'no-timer', source: 'my-level' };
  expect(await playersNamed('Ben')).toMatchObject([{ grade: 2, teacher, settings: { readAloud: true } }]);
  expect(await playersNamed('Cy')).toMatchObject([{ grade: 5, teacher }]);
  expect(await playersNamed('Di')).toMatchObject([{ grade: 2, teacher }]);
  expect((await everything()).settings.hideLeaderboards).toBe(true);
});

test('they get neither one child’s settings, nor one that was lifted and is still in an older file', async () => {
  const older = await classFile();
  await changePlayers(null, { pace: null });
  await changePlayers((await playersNamed('Ana'))[0].id, { pace: 'standard' });
  await merge([older]);
  await addPlayer({ name: 'Ben', cat: 1, grade: null });
  expect(await playersNamed('Ben')).toMatchObject([{ teacher: { pace: null, source: 'my-level' } }]);
});

test('a child who signs up again does not undo what the teacher set for them alone', async () => {
  await changePlayers((await playersNamed('Ana'))[0].id, { pace: 'standard' });
  await addPlayer({ name: 'Ana', cat: 2, grade: null });
  await merge([await classFile()], { sameNames: ['ana'] });
  expect(await playersNamed('Ana')).toMatchObject([{ teacher: { pace: 'standard' } }]);
});
