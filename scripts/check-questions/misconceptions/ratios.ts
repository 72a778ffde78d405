// Ratios, rates, percents and negative numbers.
import type { Methods } from './method';

export const RATIOS: Methods = {
  'adds-instead-of-scaling proportions': 'choice = x + y − z',
  'adds-instead-of-scaling unit-rates': 'choice = x − y + 1',
  'flips-the-ratio _': 'choice = y × z ÷ x',
  'subtracts-to-compare _':
    'choice.count = size(x − y) or choice.count = y × (1 − key) or choice = size(x − y) ÷ someGiven',
  'rounds-the-rate _': 'choice = floor(key) or choice = ceiling(key) or choice = floor(x ÷ y) − floor(z ÷ w)',
  'finds-the-other-part proportions': 'choice = key ÷ x × z',
  'simplifies-one-side _': 'choice = key.top ÷ y or choice = x ÷ key.bottom',
  'divides-by-the-sum _': 'choice = x ÷ (x + y)',
  'compares-totals-not-rates _':
    'choice = size(x − z) or choice = size(y − w) or choice = size((x − z) ÷ (y − w))',
  'percent-as-amount _':
    'choice.count = someGiven.count or choice.count = size(x.count ± y.count) or choice = size(x ± y.count ± z.count) or choice.count = 100 − someGiven.count or choice = x × (1 ± y) − z.count',
  'finds-the-other-part (percent-of|find-whole-or-percent|discounts)':
    'choice = y − key or choice = key − x or choice = 1 − key',
  'divides-by-the-percent _':
    'choice = y ÷ x.count or choice = y ÷ (100 − x.count) or choice = x ± x ÷ y.count',
  'multiplies-by-the-percent _': 'choice = x × y.count or choice = x × (100 − y.count)',
  'misplaces-the-percent-point _': 'choice = key × somePlace',
  'adds-the-whole-again _': 'choice = key + y',
  'drops-the-hundred-percent _': 'choice = key − y or choice = key − 1',
  'takes-percent-of-the-part _': 'choice = x × y or choice = x × (1 − y)',
  'uses-the-wrong-percent _': 'choice = x ÷ y',
  'uses-the-wrong-whole _': 'choice = x × (2 − y) or choice = x × (1 + y) or choice = (y − x) ÷ x',
  'divides-whole-by-part _': 'choice.count = 1 ÷ key or choice = 1 ÷ key',
  'compares-part-to-rest _': 'choice = key ÷ (1 − key)',
  'gives-only-the-change _': 'choice = size(x − key) or choice = key ÷ (1 − z) × z',
  'changes-price-the-wrong-way _': 'choice = 2 × x − key or choice = x × (1 ± y) × (1 ± z)',
  'combines-two-percents _': 'choice = x × (1 ± y − z)',
  'keeps-the-wrong-sign _|drops-the-negative-sign _|keeps-the-answer-negative _|miscounts-negative-signs _|subtracts-in-reverse _':
    'choice = 0 − key',
  'two-negatives-make-a-positive _': 'x < 0 and choice = 0 − key',
  'adds-sizes-and-keeps-the-minus _': 'choice = 0 − size(x) − size(y)',
  'ignores-a-negative-sign _':
    'someGiven < 0 and choice = key ± 2 × someGiven or subtracting and choice = x + y',
  '(merges-the-signs|moves-the-wrong-way) add-subtract-negatives': 'choice = key ± 2 × someGiven',
  'adds-signed-numbers-instead _': 'choice = x + y or choice = x + y + z',
  'leaves-out-the-start _': 'choice = x ÷ z',
};
