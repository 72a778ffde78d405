// Reads printed whole-number math with all four signs. It shares no code with the kit.
const NUMBER = String.raw`\d+(?:,\d{3})*`;
const OPERAND = String.raw`\(?${NUMBER}\)?`;
const SIDE = `${OPERAND}(?: [+−×÷] ${OPERAND})*`;
const EQUATION = new RegExp(`${SIDE}(?: = ${SIDE})+(?: R \\d+)?`, 'g');

export function numbersIn(text: string): number[] {
  return (text.match(new RegExp(NUMBER, 'g')) ?? []).map((number) => Number(number.replaceAll(',', '')));
}

function valueOf(side: string): number {
  const flat = side.replace(/\(([^)]+)\)/g, (_, inside: string) => String(valueOf(inside)));
  return flat.split(/ (?=[+−])/).reduce((total, term) => {
    const factors = term.split(/ (?=[×÷])/).map((factor) => ({ factor, size: numbersIn(factor)[0] ?? NaN }));
    const product = factors.reduce(
      (soFar, { factor, size }) => (factor.startsWith('÷') ? soFar / size : soFar * size),
      1,
    );
    return term.startsWith('−') ? total - product : total + product;
  }, 0);
}

export function isTrue(equation: string): boolean {
  if (!equation.includes(' R ')) return new Set(equation.split(' = ').map(valueOf)).size === 1;
  const [dividend, divisor = NaN, quotient = NaN, remainder = NaN] = numbersIn(equation);
  return remainder < divisor && divisor * quotient + remainder === dividend;
}

/** The equations in a text, and the comparisons that follow them, that are not true. */
export function falsehoodsIn(text: string): string[] {
  const comparison = new RegExp(
    `${NUMBER}(, which is (?:less|more) than| fits in| does not fit in) ${NUMBER}`,
    'g',
  );
  const comparisons = (text.match(comparison) ?? []).filter((claim) => {
    const [a = NaN, b = NaN] = numbersIn(claim);
    return /more|not/.test(claim) ? a <= b : claim.includes('less') ? a >= b : a > b;
  });
  return [...(text.match(EQUATION) ?? []).filter((equation) => !isTrue(equation)), ...comparisons];
}
