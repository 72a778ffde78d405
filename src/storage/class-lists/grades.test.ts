import { expect, test } from 'vitest';
import { read, shown } from './testing/reading';

const gradeOf = (cell: string) => read(`Name\tGrade\nAna\t${cell}\nBen\t1\nCy\t1\nDi\t1`).children[0].grade;

test.each([
  '3',
  '03',
  '3.0',
  '３',
  '3rd',
  '3rd Grade',
  'Grade 3',
  'Gr. 3',
  'G3',
  '3.º',
  '3°',
  '3er grado',
  '3.er grado',
  'tercero',
  'Tercer grado',
  '3.º de primaria',
  '3° básico',
  'Third',
  '3B',
])('%s is grade 3', (cell) => expect(gradeOf(cell)).toBe(3));
test.each(['K', 'KG', 'k', '0', '00', 'Kindergarten', 'Kínder', 'TK'])('%s is kindergarten', (cell) =>
  expect(gradeOf(cell)).toBe(0),
);
test.each(['87', 'B+', 'A', '9.5', '5%', '3/4', '13', '2018-03-04'])('%s is no grade', (cell) =>
  expect(gradeOf(cell)).toBeUndefined(),
);
test('one beyond the game’s is given as it is', () => expect(['9', 'PK'].map(gradeOf)).toEqual([9, -1]));
test('a low mark among marks is a mark', () =>
  expect(shown(read('Name,Grade\nAna,87\nBen,7\nCy,100'))).toBe('Ana | Ben | Cy'));
