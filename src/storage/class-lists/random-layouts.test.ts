import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { createRandom, type Random } from '../../rules/random';
import { readClassList } from './read-class-list';

const FIRST = ['Ana', 'Cy', 'Zoë', 'Mary Jo', 'Ngozi', 'José', 'Иван', 'May', 'Jean-Luc', 'محمد', 'Xiu'];
const LAST = [
  'Rivera',
  'Li',
  'García López',
  "O'Neil",
  'Page',
  'Петров',
  'McDonald',
  'Parent',
  'علي',
  'Young',
];

interface Person {
  first: string;
  last: string;
  grade: number;
  id: number;
  role: string;
  status: string;
}

type Column = [titles: string[], cell: (person: Person) => string];

const NAMES: Column[][] = [
  [[['Name', 'Student', 'Student Name', 'Nombre completo'], ({ first, last }) => `${first} ${last}`]],
  [[['Name', 'LastFirst', 'Student', 'Apellidos, Nombre'], ({ first, last }) => `${last}, ${first}`]],
  [
    [['First Name', 'givenName', 'first_name', 'Nombre', 'Student First Name'], ({ first }) => first],
    [['Last Name', 'familyName', 'Surname', 'Apellidos', 'student.lastName'], ({ last }) => last],
  ],
];
const GRADE_STYLES = [
  (grade: number) => String(grade || 'K'),
  (grade: number) => (grade ? `0${grade}` : 'KG'),
  (grade: number) => (grade ? `Grade ${grade}` : 'Kindergarten'),
  (grade: number) => (grade ? `${grade}.º` : 'Kínder'),
];
const STANDING: Column[] = [
  [['role', 'User Type'], ({ role }) => role],
  [['status', 'Estado'], ({ status }) => status],
];
const OTHERS: Column[] = [
  [['Student ID', 'sourcedId', 'SIS ID'], ({ id }) => `${id}`],
  [['Email', 'Correo'], ({ id }) => `s${id}@example.org`],
  [['DOB', 'Birthdate'], ({ id }) => `2018-03-1${id % 10}`],
  [['Guardian Name', 'Parent First Name', 'Nombre del tutor'], ({ last }) => `Eva ${last}`],
  [['Teacher', 'Teacher Last Name', 'School Name'], () => 'Pat Oak'],
  [['Score', 'Room', 'Reading level'], ({ id }) => `${id % 7}`],
];

function someList(random: Random) {
  const maybe = <T>(...items: T[]) => (random.int(0, 1) ? items : []);
  const style = random.pick(GRADE_STYLES);
  const grades = maybe<Column>([['Grade', 'Grade_Level', 'grades', 'Grado'], ({ grade }) => style(grade)]);
  const standing = maybe(...STANDING);
  const columns = random.shuffle([
    ...random.pick(NAMES),
    ...grades,
    ...standing,
    ...OTHERS.flatMap((column) => maybe(column)),
  ]);

  const people = random
    .shuffle(FIRST)
    .slice(0, random.int(1, FIRST.length))
    .map((first, at): Person => {
      const isOdd = () => at > 0 && standing.length > 0 && random.int(0, 4) === 0;
      const [role, status] = [isOdd() ? 'teacher' : 'student', isOdd() ? 'inactive' : 'active'];
      return { first, last: random.pick(LAST), grade: random.int(0, 8), id: 100_200 + at, role, status };
    });
  const cased = random.pick([(text: string) => text, (text: string) => text.toUpperCase()]);
  const rows = [
    ...maybe(['Oak Hill Elementary'], ['Teacher: Ms. Lee'], []),
    columns.map(([titles]) => cased(random.pick(titles))),
    ...people.map((person) => columns.map(([, cell]) => cased(cell(person)))),
    ...maybe([], [`Total: ${people.length}`], ['Printed 9/2/2026']),
  ];
  const children = people
    .filter(({ role, status }) => role === 'student' && status === 'active')
    .map(({ first, last, grade }) => [`${first} ${last}`, grades.length > 0 ? grade : undefined]);
  const text = Papa.unparse(rows, {
    delimiter: random.pick([',', ';', '\t']),
    newline: '\n',
    quotes: random.int(0, 3) === 0,
  });
  return { rows, text, children };
}

test('children written in any layout come back with their names and grades, and with nothing else', () =>
  fc.assert(
    fc.property(
      fc.nat().map((seed) => someList(createRandom(seed))),
      ({ rows, text, children }) => {
        const names = children.map(([name]) => name);
        for (const contents of [{ text }, { sheets: [{ name: 'Class', rows }], hidden: [] }]) {
          const reading = readClassList(contents);
          expect(reading.children.map(({ name, grade }) => [name, grade])).toEqual(children);
          expect(JSON.stringify([reading.children, reading.skipped])).not.toMatch(/1002\d\d|@|2018|Eva/i);
        }
        // What waits while the corner is locked is read again.
        expect(readClassList({ text: names.join('\n') }).children.map(({ name }) => name)).toEqual(names);
      },
    ),
    { seed: 1, numRuns: 300 },
  ));

test('any text gives names that can be seen and that fit, or a cause', () => {
  const scraps = [
    'Name',
    'Grade',
    'Ana',
    'LI',
    'Jr.',
    '3',
    '12345',
    'a@b.org',
    '\u200B',
    'x'.repeat(40),
    ...',;\t\n\n "<>(-',
  ];
  const texts = fc
    .array(fc.constantFrom(...scraps), { maxLength: 30, size: 'max' })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, fc.boolean(), (text, swapped) => {
      const { children, fault } = readClassList({ text }, { swapped });
      expect(fault === undefined).toBe(children.length > 0);
      for (const { name } of children) expect(name).toMatch(/^(?=.*\p{L})(?!.*(?:12345|@))\S.{0,29}$/u);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
