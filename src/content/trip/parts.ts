import { greatestCommonFactor } from '../../rules/questions/whole-numbers';
import { math } from '../../rules/words/math';
import type { Formula } from '../../rules/words/text';

/** A fraction in lowest terms, or the whole number that it comes to. */
export function lowestTerms(top: number, bottom: number): Formula {
  const factor = greatestCommonFactor(top, bottom);
  return factor === bottom ? math`${top / bottom}` : math`${top / factor}/${bottom / factor}`;
}
