import { digitAt, mistake, type Mistakes, say } from '../../../rules/questions/kit';

/** A sound written method, with the ones counted one too few or one too many. */
export function onesFactSlips(a: number, operator: '+' | '−', b: number): Mistakes {
  const [top, bottom] = [digitAt(a, 0), digitAt(b, 0)];
  if (bottom === 0) return [];
  const isSum = operator === '+';
  const start = !isSum && top < bottom ? top + 10 : top;
  const direction = isSum ? 1 : -1;
  const answer = a + direction * b;
  const note = say`So close! Check the ones: ${start} ${operator} ${bottom} = ${start + direction * bottom}.`;
  return [
    mistake('counts-first-number', answer - direction, note),
    mistake('counts-one-extra', answer + direction, note),
  ];
}
