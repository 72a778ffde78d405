// Reads printed text alone, and shares no code with the skills.
const NUMBER = String.raw`−?(?:\d+ \d+/\d+|\d+(?:,\d{3})*(?:[./]\d+)?)%?`;
const TERM = String.raw`(?:−?[(\[])*${NUMBER}[)\]]*`;
const SIDE = `${TERM}(?: (?:[+−×÷:]|of|times) ${TERM})*`;
const STATEMENT = new RegExp(`${SIDE}(?: (?:[=<>]|is|is less than|is greater than) ${SIDE})+`, 'g');

export function evaluate(math: string): number {
  const code = math
    .replaceAll(',', '')
    .replace(/(\d+) (\d+\/\d+)/g, '($1 + $2)')
    .replace(/\d+\/\d+/g, '($&)')
    .replace(/([\d.]+)%/g, '($1 / 100)')
    .replace(/×|of|times/g, '*')
    .replace(/[÷:]/g, '/')
    .replaceAll('−', '-')
    .replaceAll('[', '(')
    .replaceAll(']', ')');
  return Number(new Function(`return ${code}`)());
}

export const isClose = (a: number, b: number) => Math.abs(a - b) < 1e-9;

export const numbersIn = (text: string) => (text.match(new RegExp(NUMBER, 'g')) ?? []).map(evaluate);

/** Each equation or inequality in the text. "Is" counts as an equal sign, unless words finish the thought. */
export function claimsIn(text: string): { claim: string; isTrue: boolean }[] {
  const inWords = / is /;
  return Array.from(text.matchAll(STATEMENT))
    .filter((match) => !inWords.test(match[0]) || /^([.,]|$)/.test(text.slice(match.index + match[0].length)))
    .map(([claim]) => {
      const inSigns = claim
        .replace('is less than', '<')
        .replace('is greater than', '>')
        .replace(inWords, ' = ');
      const sides = inSigns.split(/ [=<>] /).map(evaluate);
      const isTrue = (inSigns.match(/[=<>]/g) ?? []).every((sign, i) => {
        const [a = NaN, b = NaN] = sides.slice(i);
        return isClose(a, b) ? sign === '=' : sign === (a < b ? '<' : '>');
      });
      return { claim, isTrue };
    });
}
