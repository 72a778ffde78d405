// Lengths are counted in boards, which are all one width in a yard, so every plank is drawn to scale.
import type { Grade } from '../../../../rules/questions/skill';
import { sum } from '../../../../rules/questions/whole-numbers';
import type { Random } from '../../../../rules/random';
import { math } from '../../../../rules/words/math';
import type { Formula } from '../../../../rules/words/text';
import { lowestTerms } from '../../parts';
import { firstThatWorks } from '../../search';

/** How many boards span the river, and how a number of them is written. */
type Measure = readonly [span: number, write: (boards: number) => Formula];

const each = (span: number, unit = 1): Measure => [span, (boards) => math`${boards * unit}`];
const alike = (span: number, bottom = span): Measure => [
  span,
  (boards) => (boards % bottom ? math`${boards}/${bottom}` : math`${boards / bottom}`),
];
const unlike = (span: number, bottom = span): Measure => [span, (boards) => lowestTerms(boards, bottom)];
const percents: Measure = [20, (boards) => math`${5 * boards}%`];
const mixed: Measure = [20, (boards) => (boards % 3 ? each(20, 0.05) : unlike(20))[1](boards)];

const MEASURES: readonly (readonly Measure[])[] = [
  [each(4), each(5), each(5), each(6), each(7)],
  [each(7), each(8), each(9), each(10), each(10)],
  [each(13), each(15), each(17), each(10, 10), each(20)],
  [each(20, 5), each(12, 5), each(20, 50), each(12, 3), alike(8)],
  [alike(8), alike(10), alike(12), each(10, 0.1), each(16, 25)],
  [unlike(8), unlike(12), unlike(10), each(20, 0.05), each(15, 0.1)],
  [unlike(12), unlike(16, 8), each(12, 0.25), each(18, 0.2), percents],
  [unlike(12, 6), unlike(18), each(14, 0.25), percents, mixed],
];

/** The fewest of the lengths that add up to the gap, by their places in the list. */
export function filling(lengths: readonly number[], gap: number, from = 0): number[] | undefined {
  if (gap === 0) return [];
  const length = lengths[from];
  if (length === undefined || gap < 0) return undefined;
  const [rest, without] = [filling(lengths, gap - length, from + 1), filling(lengths, gap, from + 1)];
  return rest && (!without || rest.length < without.length) ? [from, ...rest] : without;
}

/** Five planks or four, of which `needed` fill the river, and no fewer do. */
export function cutPlanks(grade: Grade, leg: number, random: Random) {
  const [span, write] = random.pick(MEASURES[grade] ?? []);
  const needed = span > 7 && leg > 1 && random.chance(grade / 8) ? 3 : 2;
  const lengths = firstThatWorks(() => {
    const cut = Array.from({ length: grade < 2 ? 4 : 5 }, () =>
      random.int(Math.ceil(span / 9), Math.floor(span * 0.75)),
    );
    const isVaried = new Set(cut).size >= Math.min(4, span - 2) && sum(cut) > span;
    return isVaried && filling(cut, span)?.length === needed ? cut : undefined;
  });
  return { span, write, lengths };
}
