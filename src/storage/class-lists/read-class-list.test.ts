// What a reading tells the teacher, and how it follows their corrections.
import { describe, expect, test } from 'vitest';
import { plain } from '../../rules/words/show';
import { readClassList, type Corrections } from './read-class-list';
import { read, reasons, shown } from './testing/reading';

describe('a OneRoster file', () => {
  const reading = read(
    [
      'sourcedId,status,enabledUser,role,givenName,familyName,email,grades,birthDate',
      'u7001,active,true,student,Ana,Rivera,ana@example.org,03,2018-04-02',
      'u7002,active,true,teacher,Pat,Lee,pat@example.org,03,',
      'u7003,active,true,guardian,Eva,Rivera,eva@example.org,,',
      'u7004,tobedeleted,true,student,Cy,Roy,cy@example.org,03,2018-05-06',
      'u7005,active,false,student,Di,Fox,di@example.org,03,2018-07-08',
      'u7006,active,true,student,,,ed@example.org,03,2018-09-10',
      'u7007,active,true,student,Ana,Rivera,ana2@example.org,04,2017-11-12',
      'u7001,active,true,student,Ana,Rivera,ana@example.org,03,2018-04-02',
    ].join('\n'),
  );

  test('keeps two children with one name apart', () => {
    expect(shown(reading)).toBe('Ana Rivera:3 | Ana Rivera 2:4');
    expect(plain(reading.children[1].notes)).toBe('Another child in this list is called “Ana Rivera”.');
  });

  test('says why each other row is skipped', () =>
    expect(reasons(reading)).toEqual([
      'Row 3: This is a teacher or another adult.',
      'Row 4: This is a teacher or another adult.',
      'Row 5: The list marks this child as inactive.',
      'Row 6: The list marks this child as inactive.',
      'Row 7: It has no name.',
      'Row 9: An earlier row has this child, with the same ID.',
    ]));

  test('gives out no ID, address or birthday', () =>
    expect(JSON.stringify([reading.children, reading.skipped])).not.toMatch(/u700|@|201[78]-/));
});

test('a long name is shortened, and says so', () => {
  const [child] = read('Maximiliana Guadalupe Fernández Villalobos').children;
  expect(child.name).toBe('Maximiliana G. F. Villalobos');
  expect(plain(child.notes)).toBe('Shortened from “Maximiliana Guadalupe Fernández Villalobos”.');
});

test.each<[string, Corrections, string]>([
  ['Lee\tCy\nRoy\tDi', { swapped: true }, 'Cy Lee | Di Roy'],
  ['Cy, Lee\nDi, Roy', { swapped: true }, 'Cy Lee | Di Roy'],
  ['Lee Cy\nRoy Di', { swapped: true }, 'Cy Lee | Di Roy'],
  ['Cy, Di', { separate: true }, 'Cy | Di'],
  ['Ruby, Ana', { separate: false }, 'Ana Ruby'],
  ['First,Last,Grade,Level\nCy,Lee,3,2', { last: null, grade: 3 }, 'Cy:2'],
  ['Eva Diaz\tCy Lee', { name: 1 }, 'Cy Lee'],
])('%j corrected with %j', (text, corrections, children) =>
  expect(shown(read(text, corrections))).toBe(children),
);

test('a workbook is read from its sheet of children, or from the one that the teacher picks', () => {
  const sheets = [
    { name: 'Empty', rows: [] },
    {
      name: 'Teachers',
      rows: [
        ['Name', 'Email'],
        ['Pat Lee', ''],
      ],
    },
    {
      name: '3A',
      rows: [
        ['Name', 'Grade'],
        ['Ana Rivera', '3'],
      ],
    },
    {
      name: '4A',
      rows: [
        ['Name', 'Grade'],
        ['Ben Okafor', '4'],
      ],
    },
  ];
  expect(shown(readClassList({ sheets, hidden: [] }))).toBe('Ana Rivera:3');
  expect(reasons(readClassList({ sheets, hidden: [] }))).toContain(
    'Sheet “4A”: One sheet is read at a time.',
  );
  expect(shown(readClassList({ sheets, hidden: [] }, { sheet: 2 }))).toBe('Ben Okafor:4');
});

test('a second class beside the first is not dropped without a word', () =>
  expect(reasons(read('Name,Grade,Name,Grade\nAna,3,Ben,4'))).toEqual([
    'Column 3: One column of names is read at a time.',
  ]));

const numbered = (count: number) => Array.from({ length: count }, (_, at) => `Child ${at}`);

test('500 children are read, on their own lines or on one', () => {
  for (const gap of ['\n', ', ']) expect(read(numbered(500).join(gap)).children).toHaveLength(500);
});

test.each([
  ['nothing', ' \n', 'no names in it'],
  ['only a header', 'First Name,Last Name', 'no names in it'],
  ['only addresses', 'ana@example.org\nben@example.org', 'It has no name'],
  ['only guardians', 'Guardian Name,Email\nEva Rivera,eva@example.org', 'No column holds children’s names'],
  ['teachers', 'School_id,Teacher_id,First_name,Last_name\n1,5,Pat,Lee', 'teacher or another adult'],
  ['parents', 'Parent Name\nEva Rivera', 'teacher or another adult'],
  ['501 children', numbered(501).join('\n'), 'more than 500 players'],
  ['a whole district', numbered(20_000).join('\n'), 'more than 500 players'],
])('a list of %s gives no children, and the cause', (_, text, cause) => {
  const { children, fault = '' } = read(text);
  expect(children).toEqual([]);
  expect(plain(fault)).toContain(cause);
});
