// Fractions and decimals.
import type { Methods } from './method';

const WHOLES = '(x.whole ± y.whole)';

export const FRACTIONS: Methods = {
  'names-the-other-part _': 'choice = 1 − key',
  'part-over-part _':
    'choice = key.top ÷ (key.bottom − key.top) or choice = (key.bottom − key.top) ÷ key.top or choice = key.top ÷ (ceiling(key) × key.bottom − key.top)',
  'flips-the-fraction _|flips-the-ratio unit-rates': 'choice = 1 ÷ key',
  'counts-lines-not-parts _': 'choice.bottom = key.bottom ± 1',
  'names-one-part _': 'choice = 1 ÷ key.bottom',
  'joins-the-wholes _': 'choice = key ÷ ceiling(key)',
  'counts-only-the-last-whole _': 'choice = key mod 1',
  'renames-one-number equivalent-fractions':
    'choice = x.top or choice = y.bottom or choice = x.top ÷ gcd(x.top, x.bottom) or choice = y.bottom ÷ gcd(y.top, y.bottom)',
  'answers-the-scale-factor _':
    'choice = y ÷ x.bottom or choice = x.bottom ÷ y or choice = x ÷ y.top or choice = y.top ÷ x or choice = gcd(x, key) or choice = gcd(y, key)',
  'whole-joins-the-part _': 'choice = x ÷ 10 or choice = x ÷ 100 or choice = point(0, x.whole, x.top)',
  'adds-the-denominators _': `choice = ${WHOLES} + (x.top ± y.top) ÷ (x.bottom + y.bottom) or choice = floor(key) + key.part ÷ 2 or choice = x.whole + y.whole + (x.part + y.part) ÷ 2`,
  'subtracts-the-denominators _': 'choice = x.whole − y.whole + (x.top − y.top) ÷ size(x.bottom − y.bottom)',
  'keeps-one-denominator _': `choice = ${WHOLES} + (x.top ± y.top) ÷ someGiven.bottom`,
  'renames-denominators-only _': `choice = ${WHOLES} + (x.top ± y.top) ÷ key.bottom or choice = key ± (someGiven.part − someGiven.top ÷ key.bottom)`,
  'multiplies-the-numerators _': 'choice = x.whole + y.whole + x.part × y.part × key.bottom',
  'skips-part-of-a-mixed-number _': 'choice = key ± y.whole or choice = key ± y.part',
  'counts-the-new-whole-twice _': 'x.part + y.part ≥ 1 and choice = key + 1',
  'drops-the-new-whole _': 'x.part + y.part ≥ 1 and choice = key − 1',
  'keeps-the-traded-whole _': 'x.part < y.part and choice = key + 1',
  'swaps-the-fractions _': 'choice = x.whole − y.whole + y.part − x.part',
  'forgets-the-pieces-it-had _': 'choice = key − x.part',
  'trades-a-whole-for-ten _-fractions': 'choice = key ± (10 ÷ key.bottom − 1)',
  'changes-the-whole _': 'choice = (x.top − y.top) ÷ x.top',
  'joins-whole-and-fraction _': 'choice = x + y',
  'adds-whole-to-numerator fraction-times-whole': 'choice = (x + y.top) ÷ y.bottom',
  'miscounts-the-copies _': 'choice = key ± y',
  'scales-top-and-bottom _': 'choice.top = x × y.top and choice.bottom = x × y.bottom',
  'multiplies-the-denominator _': 'choice = y ÷ x',
  'bar-is-a-point fraction-to-decimal':
    'choice = point(x.top, x.bottom) or choice = x.whole + point(x.top, x.bottom)',
  'bar-is-a-point _': 'choice = x.whole ÷ x.top',
  'strings-the-digits _': 'choice = point(x.whole, x.top, x.bottom)',
  'denominator-as-digits _': 'choice = point(x.whole, x.bottom) or choice = x.whole + 1 ÷ x.top',
  'numerator-after-the-point _': 'choice = point(x.whole, x.top)',
  'drops-the-whole-number _': 'choice = x.part or choice = x.part × y',
  'misplaces-the-point _|miscounts-the-shift _': 'choice = key × somePlace or choice = key ÷ somePlace',
  'two-whole-numbers _':
    'choice = point(x.whole + y.whole, (x.part + y.part) × max(x.bottom, y.bottom)) or choice = point(x.whole + y.whole, x.top + y.top)',
  'lines-up-last-digits _': 'choice = size(x × x.bottom ± y × y.bottom) ÷ max(x.bottom, y.bottom)',
  'shifts-the-wrong-way _': 'choice × key = x × x',
  'scales-the-whole-part-only _': 'choice = x.whole × y + x.part',
  'appends-zeros _': 'choice = x',
  'exponent-as-factor _': 'choice = x × 10 × y.power or choice = x ÷ (10 × y.power)',
};
