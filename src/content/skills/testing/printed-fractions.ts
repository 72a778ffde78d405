import { sizeOfText } from './printed-math';

const EXPONENTS = '⁰¹²³⁴';
const PIECES: Record<string, number> = {
  whole: 1,
  half: 2,
  halve: 2,
  third: 3,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  eighth: 8,
  tenth: 10,
  twelfth: 12,
  hundredth: 100,
};
const NUMERAL = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const TERM = `(?:(?:\\d+ )?${NUMERAL}/${NUMERAL}|${NUMERAL}(?:[${EXPONENTS}]| (?:${Object.keys(PIECES).join('|')})s?)?)`;
const SIDE = `${TERM}(?: [+−×÷] ${TERM})*`;
const STATEMENT = new RegExp(`${SIDE}(?: [=<>] ${SIDE})+`, 'g');

function sizeOfTerm(term: string): number {
  const exponent = Math.max(1, EXPONENTS.indexOf(term.slice(-1)));
  const [, numeral = term, name = 'whole'] = /(.+) ([a-z]+?)s?$/.exec(term) ?? [];
  return sizeOfText(numeral) ** exponent / (PIECES[name] ?? NaN);
}

/** Left to right, since no side mixes sums with products. */
function sizeOfSide(side: string): number {
  const [first = '', ...rest] = side.split(/ (?=[+−×÷] )/);
  return rest.reduce((size, part) => {
    const next = sizeOfTerm(part.slice(2));
    return { '+': size + next, '−': size - next, '×': size * next, '÷': size / next }[part.charAt(0)] ?? NaN;
  }, sizeOfTerm(first));
}

/** Each equation or inequality of fractions and decimals in the text, with words such as "is" read as signs. */
export function fractionStatementsIn(text: string): { statement: string; isTrue: boolean }[] {
  const inSigns = text
    .replace(/ is greater than /g, ' > ')
    .replace(/ is less than /g, ' < ')
    .replace(/(\S+) is between (\S+) and (\S*\d)/g, '$2 < $1 < $3')
    .replace(/(\S+) and (\S+) are the same amount/g, '$1 = $2')
    .replace(/ (?:is|are|as|makes?) (?=\d)|, or (?=\d)/g, ' = ');
  return (inSigns.match(STATEMENT) ?? []).map((statement) => {
    const sides = statement.split(/ [=<>] /).map(sizeOfSide);
    const isTrue = (statement.match(/[=<>]/g) ?? []).every((sign, i) => {
      const gap = Math.round(1e9 * ((sides[i] ?? NaN) - (sides[i + 1] ?? NaN)));
      return sign === '=' ? gap === 0 : sign === '<' ? gap < 0 : gap > 0;
    });
    return { statement, isTrue };
  });
}
