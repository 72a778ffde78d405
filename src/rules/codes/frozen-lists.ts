// Codes hold places in these lists, and codes live on in lesson plans. Never edit one: add a new version of code.

/** The story's skills but the times tables, which have `TABLES`. */
export const PLAIN_SKILLS: readonly string[] = [
  'add-within-20',
  'subtract-within-20',
  'missing-number',
  'add-three-numbers',
  'tens-and-ones',
  'compare-numbers',
  'add-within-100',
  'subtract-within-100',
  'add-subtract-stories',
  'add-within-1000',
  'subtract-within-1000',
  'rounding',
  'skip-counting',
  'equal-groups',
  'missing-factor',
  'multiples-of-ten',
  'chained-products',
  'multiplication-stories',
  'multiply-by-one-digit',
  'multiply-two-digits',
  'factors-and-multiples',
  'equal-shares',
  'division-facts',
  'missing-number-division',
  'division-stories',
  'long-division',
  'quotient-and-remainder',
  'remainder-stories',
  'two-digit-divisors',
  'name-a-fraction',
  'equivalent-fractions',
  'compare-fractions',
  'add-like-fractions',
  'subtract-like-fractions',
  'add-unlike-fractions',
  'subtract-unlike-fractions',
  'fraction-times-whole',
  'fraction-to-decimal',
  'decimal-to-fraction',
  'compare-decimals',
  'add-subtract-decimals',
  'powers-of-ten',
  'order-of-operations',
  'proportions',
  'unit-rates',
  'percent-of',
  'find-whole-or-percent',
  'order-negatives',
  'discounts',
  'add-subtract-negatives',
  'multiply-divide-negatives',
];

export const TABLES: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const LEVEL_CHOICES = [null, 1, 2, 3] as const;
export const PACE_CHOICES = [null, 'standard', 'relaxed', 'no-timer'] as const;
export const TARGETS: readonly number[] = [5, 10, 15, 20, 25, 30, 40, 50, 75, 100];

export const REGIONS: readonly string[] = [
  'sunny-village',
  'meadow-maze',
  'desert-dunes',
  'frostbite-cavern',
  'shadow-castle',
];
/** A boss is not beaten, or is beaten with so many stars. */
export const BOSS_RESULTS = [null, 0, 1, 2, 3] as const;
export const MOST_WINS = 8;
/** In tenths of a school year. */
export const ABILITY = { lowest: -5, highest: 85 };

export const SHRINES: readonly string[] = ['hop', 'sacks', 'gates', 'ice', 'lifts'];
/** A code can name no level of a shrine as high as this. */
export const SHRINE_LEVELS = 100;

/** A code's lowest digit says what it is. The `null`s are for later releases. */
export const VERSIONS = ['story-skills', 'travel', 'any-skills', 'shrine', null, null, null] as const;
