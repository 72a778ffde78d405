import { mistake, type Mistakes, say } from '../../../../rules/questions/kit';
import { lineAfter, type Move, type Order, PROPER_ORDER, solveInOrder } from './solve-in-order';

const TIMES_FIRST = 'Multiply and divide before you add and subtract.';

const FAULTY_ORDERS: readonly (Order & { id: string; rule: string; dropsBrackets?: boolean })[] = [
  {
    id: 'ignores-parentheses',
    ...PROPER_ORDER,
    dropsBrackets: true,
    rule: 'Finish what is grouped together first.',
  },
  { id: 'strictly-left-to-right', rank: { '+': 0, '−': 0, '×': 0, '÷': 0 }, rule: TIMES_FIRST },
  {
    id: 'adds-before-subtracting',
    rank: { '+': 1, '−': 0, '×': 2, '÷': 2 },
    rule: 'Add and subtract in order, from left to right.',
  },
  {
    id: 'multiplies-before-dividing',
    rank: { '+': 0, '−': 0, '×': 2, '÷': 1 },
    rule: 'Multiply and divide in order, from left to right.',
  },
  { id: 'adds-before-multiplying', rank: { '+': 1, '−': 1, '×': 0, '÷': 0 }, rule: TIMES_FIRST },
  {
    id: 'works-from-the-right',
    ...PROPER_ORDER,
    fromRight: true,
    rule: 'With signs of equal rank, go from left to right.',
  },
];

/** What each faulty order gives, where it makes a move that the proper `moves` do not. */
export function orderMistakes(line: string, moves: readonly Move[]): Mistakes {
  return FAULTY_ORDERS.map(({ id, rule, dropsBrackets, ...order }) => {
    const faulty = solveInOrder(dropsBrackets ? line.replace(/[()[\]]/g, '') : line, order);
    const stray = faulty?.moves.find(({ work }) => !moves.some((move) => move.work === work));
    return (
      !!faulty &&
      !!stray &&
      mistake(id, faulty.value, `Good try! That comes from doing ${stray.work}. ${rule}`)
    );
  });
}

/** The proper order, with the last move left out or the first times fact one group off. */
export function orderSlips(moves: readonly Move[]): Mistakes {
  const [lastButOne, last] = moves.slice(-2);
  const fact = moves.find(({ operator }) => operator === '×' || operator === '÷');
  return [
    !!lastButOne &&
      !!last &&
      mistake(
        'stops-a-step-early',
        lastButOne.result,
        say`Good start! There is one more step: ${last.work}.`,
      ),
    ...[-1, 1].map((slip) => {
      if (!fact) return false;
      const group = fact.operator === '×' ? Math.min(fact.left, fact.right) : 1;
      const slipped = solveInOrder(lineAfter(fact, fact.result + slip * group), PROPER_ORDER);
      const note = say`So close! Check this step: ${fact.work} = ${fact.result}.`;
      return !!slipped && mistake('slips-on-a-fact-midway', slipped.value, note);
    }),
  ];
}
