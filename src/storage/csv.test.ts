import { expect, it } from 'vitest';
import { toCsv, unguard } from './csv';

const written = (cell) => toCsv([[cell]]).slice(1, -2);

it('writes a byte-order mark, CRLF, quotes and bare numbers', () => {
  expect(
    toCsv([
      ['Zoë', 'a,"b"', 'x\ny'],
      [-3, 0.5],
    ]),
  ).toBe('\uFEFFZoë,"a,""b""","x\ny"\r\n-3,0.5\r\n');
});

it.each([
  ...['=1+1', '+1', '-3', '@SUM(A1)', ' =1', '＝1', "'=1"],
  ...[
    '1/2',
    '1 1/2',
    '3-4',
    '2:3',
    '1.5',
    'May 5',
    '2-Jan',
    'MARCH1',
    '2Jan',
    '3 pm',
    '2025-01-02',
    '007',
    '1e5',
    '(5)',
  ],
])('keeps Excel from changing %s', (cell) => {
  expect(written(cell)).toBe(`'${cell}`);
  expect(unguard(written(cell))).toBe(cell);
});

it.each(['42', 'May', '<b>', "'Tis", '3 cats', '3.OA.C.7', '7 × 8 = ?'])('leaves %s as it is', (cell) => {
  expect([written(cell), unguard(cell)]).toEqual([cell, cell]);
});

it('guards a formula that Excel would find by splitting at semicolons', () => {
  expect(written('a;=1\n@b')).toBe(`"a;'=1\n'@b"`);
});
