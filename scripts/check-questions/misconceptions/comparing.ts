// Faulty ways to put numbers in order.
import type { Methods } from './method';

export const COMPARING: Methods = {
  'checks-one-end _': 'choice ≤ x or choice ≥ y',
  'picks-the-opposite _': 'choice + key = largest + smallest',
  'flips-the-sign _': '(choice − x) × (key − x) < 0',
  'compares-tens-only _': 'floor(choice ÷ 10) = floor(key ÷ 10)',
  'compares-ones-first _': '(choice − key) × (choice mod 10 − key mod 10) < 0',
  'bigger-denominator-is-bigger _': '(choice − key) × (choice.bottom − key.bottom) < 0',
  'compares-piece-size-only _': '(choice − key) × (choice.bottom − key.bottom) > 0',
  'compares-numerators-only _': '(choice − key) × (choice.top − key.top) < 0',
  'compares-missing-pieces _': '(choice − key) × (choice.bottom − choice.top − key.bottom + key.top) > 0',
  'longer-is-larger _': '(choice − key) × (choice.top − key.top) < 0',
  'shorter-is-larger _': '(choice − key) × (choice.bottom − key.bottom) > 0',
  'ignores-placeholder-zero _': 'digit(choice, 0.1) × digit(key, 0.1) = 0',
  'orders-by-size _':
    '(choice − key) × (size(choice) − size(key)) < 0 or (choice − x) × (size(choice) − size(x)) < 0',
  'orders-negatives-backward _': 'choice < 0 and key < 0',
  'thinks-zero-is-smallest _': 'choice = 0 > key',
};
