import { beforeEach, expect, test } from 'vitest';
import { previewRestore } from '../../app/restore';
import { fileOf, merge } from '../../storage/testing/backups';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { someChild } from '../../testing/children';
import { joiningWarning } from './restore-wording';

const WARNING = '“Ana” will be one player from now on. This cannot be undone, even with a backup.';

function ana(id, otherIds = []) {
  const child = someChild({ name: 'Ana' });
  return { ...child, player: { ...child.player, id, otherIds } };
}

async function warningFor(children, sameNames = []) {
  return joiningWarning(
    await previewRestore([fileOf(children)], { preferBackup: false, sameNames }),
    sameNames,
  );
}

beforeEach(emptyDevice);

test('there is a warning before the teacher makes two players one, and none while they stay apart', async () => {
  await merge([fileOf([ana('b')])]);
  expect(await warningFor([ana('a'), someChild()])).toBeNull();
  expect(await warningFor([ana('a'), someChild()], ['ana'])).toBe(WARNING);
});

test('there is a warning before a file that was merged elsewhere does so, and none the next time', async () => {
  await merge([fileOf([ana('a'), ana('b')])]);
  expect(await warningFor([ana('a', ['b'])])).toBe(WARNING);
  await merge([fileOf([ana('a', ['b'])])]);
  expect(await warningFor([ana('a', ['b'])])).toBeNull();
});
