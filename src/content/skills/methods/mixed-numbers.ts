import { count, type Figure, mistake, say, sizeOf, type Value } from '../../../rules/questions/kit';
import type { Working } from './fraction-equation';
import { countPieces, hasPiecesLeft, keepTheDenominator, pieces, split, wholesAndPieces } from './pieces';

/** A jump for the wholes of `b`, if it has any, then one for its fraction. */
function jumpsAlong(a: Value, sign: '+' | '−', b: Value): Figure {
  const parts = a.denominator;
  const [wholes, left] = split(b);
  const after = (moved: number) => wholesAndPieces(a.numerator + (sign === '+' ? moved : -moved), parts);
  const [middle, end] = [after(wholes * parts), after(b.numerator)];
  const stops = (wholes > 0 ? [a, middle, end] : [a, end]).sort((x, y) => sizeOf(x) - sizeOf(y));
  const [from, to] = [Math.floor(Math.min(...stops.map(sizeOf))), Math.ceil(Math.max(...stops.map(sizeOf)))];
  const spaces = (to - from) * parts;
  return {
    kind: 'number-line',
    from,
    to,
    ...(spaces <= 24 ? { spaces } : { sketch: true }),
    marks: stops.map((stop) => ({ at: sizeOf(stop), label: stop.text, highlight: stop === end })),
    jumps: [
      ...(wholes > 0 ? [{ from: sizeOf(a), to: sizeOf(middle), label: say`${sign}${wholes}` }] : []),
      { from: sizeOf(middle), to: sizeOf(end), label: say`${sign}${pieces(left, parts)}` },
    ],
  };
}

/** For two mixed numbers with one denominator, whose sum is not whole. */
export function addMixed(a: Value, b: Value): Working {
  const parts = a.denominator;
  const [[firstWholes, x], [secondWholes, y]] = [split(a), split(b)];
  const [wholes, total] = [firstWholes + secondWholes, a.numerator + b.numerator];
  const write = (numerator: number) => wholesAndPieces(numerator, parts);
  const [made, answer, makesWhole] = [pieces(x + y, parts), write(total), x + y > parts];
  const regroup = say`${made} = ${write(x + y)}`;
  return {
    a,
    sign: '+',
    b,
    answer,
    allow: hasPiecesLeft,
    mistakes: [
      makesWhole &&
        mistake('drops-the-new-whole', write(total - parts), `Nearly! ${regroup}. Add that new whole too.`),
      makesWhole &&
        mistake(
          'counts-the-new-whole-twice',
          write(total + parts),
          `Nearly! ${regroup}. Add that new whole just once.`,
        ),
      mistake(
        'adds-the-denominators',
        wholesAndPieces(wholes * 2 * parts + x + y, 2 * parts),
        keepTheDenominator(parts),
      ),
      makesWhole &&
        x + y > 10 &&
        mistake(
          'trades-a-whole-for-ten',
          write((wholes + 1) * parts + x + y - 10),
          `Good try! It takes ${countPieces(parts, parts)} to make 1 whole, not 10.`,
        ),
      mistake(
        'skips-part-of-a-mixed-number',
        write(total - secondWholes * parts),
        say`Good start! Add the ${count(secondWholes, 'whole')} too.`,
      ),
      mistake(
        'skips-part-of-a-mixed-number',
        write(total - y),
        say`Good start! Add the ${pieces(y, parts)} too.`,
      ),
      mistake(
        'counts-one-extra',
        write(total + 1),
        say`So close! Count the pieces again: ${x} + ${y} = ${x + y}.`,
      ),
      x * y < parts &&
        mistake(
          'multiplies-the-numerators',
          write(wholes * parts + x * y),
          say`Good try! Add ${x} and ${y} instead of multiplying them.`,
        ),
    ],
    steps: [
      say`Add ${count(secondWholes, 'whole')} first: ${a} + ${secondWholes} = ${write(total - y)}.`,
      say`Add the fractions: ${pieces(x, parts)} + ${pieces(y, parts)} = ${made}.`,
      say`${makesWhole ? `${regroup}, and` : 'Put them together:'} ${wholes} + ${write(x + y)} = ${answer}.`,
    ],
    figure: jumpsAlong(a, '+', b),
  };
}

/** For one denominator, where `a` may be whole and `b` may be less than 1. */
export function subtractMixed(a: Value, b: Value): Working {
  const parts = a.denominator;
  const [[firstWholes, x], [secondWholes, y]] = [split(a), split(b)];
  const [wholes, left] = [firstWholes - secondWholes, a.numerator - b.numerator];
  const write = (numerator: number) => wholesAndPieces(numerator, parts);
  const [answer, middle, taken, trades] = [write(left), write(left + y), pieces(y, parts), x < y];
  const [kept, ready] = trades ? [wholes - 1, x + parts] : [wholes, x];
  const takeAway = say`${pieces(ready, parts)} − ${taken} = ${pieces(ready - y, parts)}`;
  const oneWhole = pieces(parts, parts);
  return {
    a,
    sign: '−',
    b,
    answer,
    allow: hasPiecesLeft,
    mistakes: [
      trades &&
        mistake(
          'swaps-the-fractions',
          write(wholes * parts + y - x),
          say`Good try! To take away ${taken}, first trade 1 whole for ${oneWhole}.`,
        ),
      trades
        ? mistake(
            'keeps-the-traded-whole',
            write(left + parts),
            say`Nearly! You traded 1 whole for ${oneWhole}, so there is 1 whole fewer.`,
          )
        : mistake(
            'borrows-without-need',
            write(left - parts),
            say`Nearly! You can take ${taken} from ${pieces(x, parts)} without trading a whole.`,
          ),
      trades &&
        x + 10 > y &&
        mistake(
          'trades-a-whole-for-ten',
          write(left - parts + 10),
          `Good try! You trade 1 whole for ${countPieces(parts, parts)}, not 10.`,
        ),
      trades &&
        mistake(
          'forgets-the-pieces-it-had',
          write(left - x),
          say`Nearly! After the trade you have ${oneWhole} and the ${pieces(x, parts)} that you started with.`,
        ),
      trades &&
        mistake(
          'pays-twice',
          write(left - parts),
          say`Nearly! You need to trade just 1 whole to take away ${taken}.`,
        ),
      mistake(
        'skips-part-of-a-mixed-number',
        write(a.numerator - y),
        say`Good start! Take away the ${count(secondWholes, 'whole')} too.`,
      ),
      secondWholes > 0 &&
        mistake('skips-part-of-a-mixed-number', middle, say`Good start! Take away the ${taken} too.`),
      mistake(
        'adds-instead',
        write(a.numerator + b.numerator),
        say`Good adding! But here you take ${b} away.`,
      ),
      mistake(
        'counts-one-extra',
        write(left - 1),
        say`So close! Count the pieces again: ${ready} − ${y} = ${ready - y}.`,
      ),
    ],
    steps: [
      secondWholes > 0 &&
        say`Take away ${count(secondWholes, 'whole')} first: ${a} − ${secondWholes} = ${middle}.`,
      trades &&
        say`Trade 1 whole for ${oneWhole}: ${middle} = ${kept > 0 ? say`${kept} + ` : ''}${pieces(ready, parts)}.`,
      kept > 0
        ? say`${takeAway}, and ${kept} + ${pieces(ready - y, parts)} = ${answer}.`
        : `Take away the fraction: ${takeAway}.`,
    ].filter((step) => step !== false),
    figure: jumpsAlong(a, '−', b),
  };
}
