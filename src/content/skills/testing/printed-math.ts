/** The size of a printed choice. It reads the text alone and shares no code with the kit. */
export function sizeOfText(text: string): number {
  const plain = text.replaceAll(',', '').replace('−', '');
  const [a = NaN, b = NaN, c = NaN] = (plain.match(/[\d.]+/g) ?? []).map(Number);
  const sign = text.startsWith('−') ? -1 : 1;
  // The divisor is not printed, so a remainder only breaks ties.
  if (plain.includes(' R ')) return a + b / 1000;
  if (/^\d+ \d+\/\d+$/.test(plain)) return (sign * (a * c + b)) / c;
  if (/[/:]/.test(plain)) return (sign * a) / b;
  return (sign * a) / (plain.endsWith('%') ? 100 : 1);
}

const TERM = String.raw`\d+(?:,\d{3})*(?: tens?| ones?)?`;
const SIDE = `${TERM}(?: (?:[+−]|and) ${TERM})*`;
const STATEMENT = new RegExp(`${SIDE}(?: [=<>] ${SIDE})+`, 'g');

function valueOfSide(side: string): number {
  const terms = side.replaceAll('− ', '−').split(/ \+ | and | (?=−)/);
  return terms.reduce((total, term) => total + sizeOfText(term) * (term.includes('ten') ? 10 : 1), 0);
}

/** Each equation or inequality of whole-number sums in the text, with words such as "make" read as signs. */
export function statementsIn(text: string): { statement: string; isTrue: boolean }[] {
  const inSigns = text
    .replace(/(\d) is (?:greater|more) than (?=\d)/g, '$1 > ')
    .replace(/(\d) is less than (?=\d)/g, '$1 < ')
    .replace(/(\d+) is between (\d+) and ([\d,]*\d)/g, '$2 < $1 < $3')
    .replace(/(\d|tens?|ones) (?:is|makes?) (?=\d+(?: tens?| and|\.))/g, '$1 = ');
  return (inSigns.match(STATEMENT) ?? []).map((statement) => {
    const sides = statement.split(/ [=<>] /).map(valueOfSide);
    const signs = statement.match(/[=<>]/g) ?? [];
    const isTrue = signs.every(
      (sign, i) => Math.sign((sides[i] ?? NaN) - (sides[i + 1] ?? NaN)) === '<=>'.indexOf(sign) - 1,
    );
    return { statement, isTrue };
  });
}
