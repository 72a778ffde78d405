import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { SKILLS } from '../../content/skills';
import { UNIT_ROWS } from '../../content/skills/units';
import { GRADES } from '../questions/skill';
import { SHRINE_IDS } from '../shrines/puzzle';
import { assignmentNumber } from './assignment-number';
import { assignmentCode, fitsInCode, readCode, travelCode } from './codes';
import {
  BOSS_RESULTS,
  LEVEL_CHOICES,
  PACE_CHOICES,
  PLAIN_SKILLS,
  REGIONS,
  SHRINES,
  TABLES,
  TARGETS,
} from './frozen-lists';
import { NUMBERINGS } from './pieces';
import { UNIT_LINES } from './skill-numbers';
import { ALPHABET, spell } from './spelling';

const SEEDED = { seed: 23, numRuns: 300 };
const STORY_SKILLS = ['times-tables', ...PLAIN_SKILLS];
const ALL_SKILLS = [...new Set(['times-tables', ...UNIT_LINES.flat()])];
const ANY_SKILLS = NUMBERINGS['any-skills'];

/** Whatever makes a code longest. */
const workOn = (skills) => ({
  skills,
  tables: skills.includes('times-tables') ? TABLES : [],
  level: 3,
  pace: 'no-timer',
  target: 100,
});
const inAnyOrder = (assignment) => ({ ...assignment, skills: new Set(assignment.skills) });

function comesBack(assignment, longest) {
  const code = assignmentCode(assignment);
  const reading = readCode(code);
  expect(reading).toMatchObject({ kind: 'assignment', code });
  expect(inAnyOrder(reading.assignment)).toEqual(inAnyOrder(assignment));
  expect(code.length).toBeLessThanOrEqual(longest);
}

const assignments = (among, most) =>
  fc
    .record({
      skills: fc.subarray(among, { minLength: 1, maxLength: most }),
      tables: fc.subarray([...TABLES], { minLength: 1 }),
      level: fc.constantFrom(...LEVEL_CHOICES),
      pace: fc.constantFrom(...PACE_CHOICES),
      target: fc.constantFrom(...TARGETS),
      withTables: fc.boolean(),
    })
    .map(({ withTables, ...work }) => {
      const skills = withTables ? ['times-tables', ...work.skills.slice(1)] : work.skills;
      return { ...work, skills, tables: skills.includes('times-tables') ? work.tables : [] };
    });
const result = fc.constantFrom(...BOSS_RESULTS);
const carried = fc.record({
  bosses: fc.record(
    Object.fromEntries(REGIONS.map((id) => [id, fc.record({ normal: result, hard: result })])),
  ),
  wins: fc.integer({ min: 0, max: 8 }),
  ability: fc.integer({ min: -5, max: 85 }).map((tenths) => tenths / 10),
});
const anyCode = fc.oneof(
  assignments(ALL_SKILLS, 3).map(assignmentCode),
  assignments(ALL_SKILLS, 11).map(assignmentCode),
  assignments(STORY_SKILLS, 52).map(assignmentCode),
  carried.map(travelCode),
);

test('every region of the game has a place in codes, and no other', () => {
  expect(CATALOG.regions.map(({ id }) => id).sort()).toEqual([...REGIONS].sort());
});

test('every unit and skill has a number', () => {
  const numbered = UNIT_LINES.map((line) => [...line].sort().join());
  const lines = UNIT_ROWS.filter(({ skills }) => !numbered.includes([...skills].sort().join())).map(
    ({ skills }) => `  ['${skills.join("', '")}'],`,
  );
  const help = `Add this at the end of UNIT_LINES in src/rules/codes/skill-numbers.ts:\n${lines.join('\n')}\n`;
  expect(lines, help).toEqual([]);
  expect(ALL_SKILLS, 'List each skill in src/content/skills/units.ts').toEqual(
    expect.arrayContaining(SKILLS.map(({ id }) => id)),
  );
  expect(ANY_SKILLS.pieces.length).toBeLessThanOrEqual(ANY_SKILLS.room);
});

test.each([
  [3, 'story', 8, STORY_SKILLS],
  [52, 'story', 17, STORY_SKILLS],
  [3, 'other', 10, ALL_SKILLS],
  [11, 'other', 22, ALL_SKILLS],
])('up to %i %s skills come back from at most %i characters', (most, _, longest, among) => {
  fc.assert(
    fc.property(assignments(among, most), (work) => comesBack(work, longest)),
    SEEDED,
  );
  comesBack(workOn(['times-tables', ...among.slice(1 - most)]), longest);
});

test('a whole unit comes back from 8 characters, and a whole grade from at most 18', () => {
  for (const { skills } of UNIT_ROWS) comesBack(workOn(skills), 8);
  for (const grade of GRADES)
    comesBack(workOn(UNIT_ROWS.flatMap((unit) => (unit.grade === grade ? unit.skills : []))), 18);
});

test('a shrine comes back from 8 characters, from any of its levels', () => {
  expect(SHRINES).toEqual(SHRINE_IDS);
  for (const id of SHRINES)
    for (const [at, target] of TARGETS.entries())
      comesBack(
        { skills: [`shrine-${id}-${at && 4 * at + 4}`], tables: [], level: null, pace: null, target },
        8,
      );
});

test('carried progress comes back from at most 9 characters', () => {
  const roundTrip = (packed) => {
    expect(readCode(travelCode(packed))).toEqual({ kind: 'travel', carried: packed });
    expect(travelCode(packed).length).toBeLessThanOrEqual(9);
  };
  fc.assert(fc.property(carried, roundTrip), SEEDED);
  roundTrip({
    bosses: Object.fromEntries(REGIONS.map((id) => [id, { normal: 3, hard: 3 }])),
    wins: 8,
    ability: 8.5,
  });
});

test('any one mistyped character and any swap of neighbors is caught', () => {
  const slipsOf = (code) =>
    [...code].flatMap((char, at) => [
      ...[...ALPHABET].map((other) => code.slice(0, at) + other + code.slice(at + 1)),
      code.slice(0, at) + code.charAt(at + 1) + char + code.slice(at + 2),
    ]);
  const caught = (code) => slipsOf(code).every((slip) => slip === code || readCode(slip).kind === 'typo');
  fc.assert(fc.property(anyCode, caught), SEEDED);
});

test('any number with a good check is refused, or says what a code can be made for', () => {
  const makesSense = (number) => {
    const reading = readCode(spell(number));
    if (reading.kind === 'assignment') return fitsInCode(reading.assignment);
    if (reading.kind === 'travel') return travelCode(reading.carried) === spell(number);
    return ['newer', 'typo', 'unknown-skill'].includes(reading.kind);
  };
  const numbers = fc.oneof(fc.bigInt(0n, 23n ** 8n), fc.bigInt(0n, 23n ** 21n - 1n));
  fc.assert(fc.property(numbers, makesSense), SEEDED);
});

test('an assignment that no code can hold is refused', () => {
  const work = { skills: ['rounding'], tables: [], level: null, pace: null, target: 20 };
  for (const change of [
    { skills: [] },
    { skills: ['juggling'] },
    { skills: ['times-tables'] },
    { target: 7 },
  ])
    expect(() => assignmentCode({ ...work, ...change })).toThrow(RangeError);
});

test('a code has no room for 20 skills from different units', () => {
  expect(fitsInCode(workOn(UNIT_LINES.slice(0, 20).map(([first]) => first)))).toBe(false);
});

test('a skill that a later version numbers is refused as unknown', () => {
  const later = { ...ANY_SKILLS, pieces: [...ANY_SKILLS.pieces, ['juggling']] };
  const number = assignmentNumber(workOn(['rounding', 'juggling']), later);
  expect(readCode(spell(7n * number + 2n))).toEqual({ kind: 'unknown-skill' });
});

// These are in lesson plans and children's notebooks. Never change them.
describe('codes of the first release', () => {
  test.each([
    ['VJK4292A', { skills: ['add-within-20'], tables: [], level: null, pace: null, target: 5 }],
    [
      'VWFYHN3Y',
      {
        skills: ['times-tables', 'division-facts'],
        tables: [6, 7, 8],
        level: 2,
        pace: 'relaxed',
        target: 20,
      },
    ],
    [
      'R4P2ME9PWY',
      {
        skills: ['rounding', 'long-division', 'compare-decimals', 'percent-of', 'discounts'],
        tables: [],
        level: 3,
        pace: 'no-timer',
        target: 100,
      },
    ],
  ])('%s', (code, assignment) => {
    expect(readCode(code).assignment).toEqual(assignment);
    expect(assignmentCode({ ...assignment, skills: [...assignment.skills].reverse() })).toBe(code);
  });

  test('VJARVDMX', () => {
    const none = { normal: null, hard: null };
    expect(readCode('VJARVDMX').carried).toEqual({
      bosses: {
        'sunny-village': { normal: 3, hard: 1 },
        'meadow-maze': { normal: 2, hard: null },
        'desert-dunes': none,
        'frostbite-cavern': none,
        'shadow-castle': none,
      },
      wins: 5,
      ability: 3.4,
    });
  });

  test('the order of their skills', () => {
    expect(createHash('sha256').update(PLAIN_SKILLS.join()).digest('hex').slice(0, 16)).toBe(
      '70b950b8b7fea886',
    );
  });
});

test.each([
  ['VJKHWHTH', ['count-squares', 'rectangle-area', 'split-areas', 'perimeter', 'quadrilaterals']],
  ['K22TWREJ3R', ['count-money', 'perimeter', 'circles']],
])('%s always names the same skills', (code, skills) => {
  const assignment = { skills, tables: [], level: null, pace: null, target: 20 };
  expect(readCode(code).assignment).toEqual(assignment);
});

test('VJ9YEFYW always names the same shrine', () => {
  expect(readCode('VJ9YEFYW').assignment).toMatchObject({ skills: ['shrine-ice-11'], target: 10 });
});

test('the lines that number skills are only ever added to', () => {
  const first = UNIT_LINES.slice(0, 44).join(';');
  expect(createHash('sha256').update(first).digest('hex').slice(0, 16)).toBe('c33b77127d3a0097');
});

test('spaces, dashes and case are forgiven', () => {
  const code = 'VWFYHN3Y';
  for (const gap of [' ', '-', ' – ', '\u00a0'])
    expect(readCode(` ${code.slice(0, 4).toLowerCase()}${gap}${code.slice(4)}\n`)).toEqual(readCode(code));
});

test.each([
  ['ACDE o234', { kind: 'strange-character', character: 'O' }],
  ['', { kind: 'too-short' }],
  ['ACDE 234', { kind: 'too-short' }],
  ['A'.repeat(23), { kind: 'too-long' }],
  [spell(7n * 1234n + 4n), { kind: 'newer' }],
  [spell(7n * 5000n + 3n), { kind: 'newer' }],
])('"%s" is refused with its cause', (text, problem) => expect(readCode(text)).toEqual(problem));
