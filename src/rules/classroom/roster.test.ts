import { expect, test } from 'vitest';
import { createPlayer, firstSettings } from '../players/player';
import { wayToPlay } from '../players/way-to-play';
import { changeByTeacher, readPastedNames } from './roster';

test.each([
  ['Ana\r\n\r\n  Ben  \n', ['Ana', 'Ben']],
  ['Ana, Ben; 小雨', ['Ana', 'Ben', '小雨']],
  ['1. Ana\n2)Ben\n3\tCy\tLee\n- Di', ['Ana', 'Ben', 'Cy Lee', 'Di']],
  ['Lee, Ana\nRoy, Ben', ['Lee, Ana', 'Roy, Ben']],
  ['Sam\nSam\n<b>=1+1</b>', ['Sam', 'Sam 2', '<b>=1+1</b>']],
])('%j gives its names, and pasted again adds nobody', (text, names) => {
  expect(readPastedNames(text, [])).toEqual({ fresh: names, known: [] });
  expect(readPastedNames(text, names)).toEqual({ fresh: [], known: names });
});

test('a list that passes 500 players, or has too long a name, is refused whole', () => {
  const taken = Array.from({ length: 499 }, (_, index) => `Child ${index}`);
  expect(readPastedNames('Ana', taken).fresh).toEqual(['Ana']);
  expect(readPastedNames('Ana\nBen', taken)).toEqual({ refused: 'too-many' });
  expect(readPastedNames(`Ana\n${'x'.repeat(31)}`, [])).toEqual({
    refused: 'too-long',
    name: 'x'.repeat(30),
  });
});

const ana = createPlayer({ name: 'Ana', cat: 1, grade: 4 }, 'a', 100);

test('the teacher’s setting comes first, and the child’s own is back when it is lifted', () => {
  const set = changeByTeacher(ana, { pace: 'no-timer' }, 50);
  expect(wayToPlay(set)).toMatchObject({
    pace: 'no-timer',
    source: 'by-region',
    setBy: { pace: 'teacher', source: 'child' },
  });
  const lifted = changeByTeacher(set, { pace: null }, 10);
  expect(wayToPlay(lifted)).toEqual(wayToPlay(ana));
  expect(lifted.teacher.changedAt).toBeGreaterThan(set.teacher.changedAt);
});

test('a new grade brings its first settings, unless the child has chosen their own', () => {
  expect(changeByTeacher(ana, { grade: 1 }, 200).settings).toEqual(firstSettings(1));
  const own = { ...ana.settings, leftHanded: true };
  expect(changeByTeacher({ ...ana, settings: own }, { grade: 1 }, 200).settings).toEqual(own);
  expect(changeByTeacher(ana, { grade: 4, name: 'Ana' }, 200)).toEqual(ana);
});
