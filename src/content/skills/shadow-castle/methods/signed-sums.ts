import { decimal, type Figure, mistake, type Mistakes, operand, say } from '../../../../rules/questions/kit';

/** One number added or subtracted. Numbers here are whole, or tenths where `places` is 1. */
export interface Term {
  operator: '+' | '−';
  number: number;
}

export const moveOf = ({ operator, number }: Term) => (operator === '+' ? number : -number);

export function termText({ operator, number }: Term, places = 0): string {
  return `${operator} ${operand(decimal(number, places))}`;
}

/** Such as "To subtract −3, add 3: move 3 to the right." */
export function howToMove(term: Term, places = 0): string {
  const [number, size] = [decimal(term.number, places), decimal(Math.abs(term.number), places)];
  const move = say`${size} to the ${moveOf(term) > 0 ? 'right' : 'left'}`;
  if (term.operator === '+') return say`To add ${number}, move ${move}.`;
  return term.number > 0
    ? say`To subtract ${number}, move ${move}.`
    : say`To subtract ${number}, add ${size}: move ${move}.`;
}

/** How the move comes out, in arithmetic without negatives. */
export function whereItLands(start: number, move: number, places = 0): string {
  const size = (units: number) => decimal(Math.abs(units), places);
  const end = start + move;
  const lands = say`${size(end)} ${end < 0 ? 'below' : 'above'} 0`;
  if (start * move > 0) return say`${size(start)} + ${size(move)} = ${size(end)}, so you land ${lands}.`;
  return start * end > 0
    ? say`${size(start)} − ${size(move)} = ${size(end)}, so you stop ${lands}.`
    : say`You pass 0. ${size(move)} − ${size(start)} = ${size(end)}, so you land ${lands}.`;
}

export function jumpLine(start: number, moves: number[], { places = 0, endIsAnswer = true } = {}): Figure {
  const unit = 10 ** places;
  const stops = [start];
  const jumps = moves.map((move) => {
    const from = stops.at(-1) ?? start;
    stops.push(from + move);
    return { from: from / unit, to: (from + move) / unit, label: say`${move > 0 ? '+' : ''}${move / unit}` };
  });
  const spots = [...new Set([0, ...stops])].sort((a, b) => a - b);
  const [from, to] = [Math.floor(Math.min(...spots) / unit), Math.ceil(Math.max(...spots) / unit)];
  return {
    kind: 'number-line',
    from,
    to,
    ...(to - from <= 24 && { spaces: to - from }),
    marks: spots.map((at) => ({
      at: at / unit,
      label: say`${at / unit}`,
      highlight: endIsAnswer && at === stops.at(-1),
    })),
    jumps,
  };
}

/** The fault of a child who moves the opposite way for this term. */
export function wrongWay({ operator, number }: Term): string {
  if (number > 0) return 'moves-the-wrong-way';
  return operator === '−' ? 'merges-the-signs' : 'ignores-a-negative-sign';
}

export function sumMistakes(start: number, term: Term, places = 0): Mistakes {
  const show = (units: number) => decimal(units, places);
  const move = moveOf(term);
  const [end, direction] = [start + move, Math.sign(move)];
  const how = howToMove(term, places);
  const made = (id: string, units: number, note: string) => mistake(id, show(units), note);
  const countsSteps = places === 0 && Math.abs(move) <= 12;
  return [
    made(wrongWay(term), start - move, `Good try! That moves to the ${move > 0 ? 'left' : 'right'}. ${how}`),
    term.operator === '−'
      ? made(
          'subtracts-in-reverse',
          -end,
          say`Good try! That is ${show(term.number)} − ${operand(show(start))}. Start at ${show(start)} instead.`,
        )
      : start < 0 && move < 0
        ? made(
            'two-negatives-make-a-positive',
            -end,
            say`Good try! That sign rule is for multiplying. ${how}`,
          )
        : made(
            'keeps-the-wrong-sign',
            -end,
            say`Nearly! ${show(Math.abs(start) > Math.abs(move) ? start : move)} is farther from 0, so the sum has its sign.`,
          ),
    start < 0
      ? made(
          'ignores-a-negative-sign',
          move - start,
          say`Good try! Start at ${show(start)}, not at ${show(-start)}.`,
        )
      : move < 0 &&
        made(
          'adds-sizes-and-keeps-the-minus',
          move - start,
          say`Good try! Start above 0, at ${show(start)}. ${how}`,
        ),
    countsSteps &&
      made(
        'counts-first-number',
        end - direction,
        say`So close! Do not count ${start} itself. The first step lands on ${start + direction}.`,
      ),
    countsSteps &&
      start * end < 0 &&
      made('skips-zero', end + direction, say`So close! On the way from ${start}, one step lands on 0.`),
  ];
}
