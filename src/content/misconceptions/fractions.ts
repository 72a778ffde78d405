import type { Misconception } from './misconception';

export const FRACTIONS: readonly Misconception[] = [
  {
    id: 'part-over-part',
    name: 'Writes one part over the other part (3 of 8 as 3/5)',
    tip: 'Trace around the whole bar and count every part before counting the shaded ones.',
  },
  {
    id: 'flips-the-fraction',
    name: 'Swaps the numerator and denominator',
    tip: 'Say the fraction as a count of pieces, “three eighths,” before writing it.',
  },
  {
    id: 'names-the-other-part',
    name: 'Names the part that was not asked for',
    tip: 'Read the question again and point to each part that it asks about.',
  },
  {
    id: 'counts-lines-not-parts',
    name: 'Counts the lines instead of the parts',
    tip: 'Put a dot in each space, and count the dots.',
  },
  {
    id: 'names-one-part',
    name: 'Names just one of the parts',
    tip: 'Count by unit fractions: one eighth, two eighths, three eighths.',
  },
  {
    id: 'joins-the-wholes',
    name: 'Treats several wholes as one (5/4 as 5/8)',
    tip: 'Ring one whole and name its parts before counting on past it.',
  },
  {
    id: 'counts-only-the-last-whole',
    name: 'Leaves out the full wholes',
    tip: 'Count unit fractions from the very first part, through each whole.',
  },
  {
    id: 'adds-to-rename',
    name: 'Adds or subtracts to make an equivalent fraction (2/3 = 5/6)',
    tip: 'Fold a shaded strip again, and see that both counts are multiplied.',
  },
  {
    id: 'renames-one-number',
    name: 'Changes only the numerator or only the denominator',
    tip: 'Cut every part of a shaded bar in two, then count both numbers again.',
  },
  {
    id: 'answers-the-scale-factor',
    name: 'Finds the scale factor and stops',
    tip: 'Draw an arrow across the tops and one across the bottoms, and label both.',
  },
  {
    id: 'uses-the-wrong-factor',
    name: 'Scales the top and bottom by different numbers',
    tip: 'Write the factor beside both numbers before multiplying or dividing.',
  },
  {
    id: 'scales-the-wrong-way',
    name: 'Multiplies one number and divides the other',
    tip: 'Ask first whether the new pieces are smaller or bigger, and so more or fewer.',
  },
  {
    id: 'bigger-denominator-is-bigger',
    name: 'Thinks a bigger denominator makes a bigger fraction',
    tip: 'Share one strip among 3 and an equal strip among 8, and compare the pieces.',
  },
  {
    id: 'compares-numerators-only',
    name: 'Compares only the numerators',
    tip: 'Lay 3/8 beside 2/3: more pieces can still be less.',
  },
  {
    id: 'compares-piece-size-only',
    name: 'Thinks a smaller denominator always makes a bigger fraction',
    tip: 'Lay 1/3 beside 7/8: the number of pieces matters too.',
  },
  {
    id: 'compares-missing-pieces',
    name: 'Compares by how many pieces are missing from the whole',
    tip: 'Lay 1/2 beside 6/8, and compare the sizes of the gaps.',
  },
];
