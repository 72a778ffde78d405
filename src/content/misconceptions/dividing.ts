import type { Misconception } from './misconception';

export const DIVIDING: readonly Misconception[] = [
  {
    id: 'subtracts-to-divide',
    name: 'Subtracts instead of dividing',
    tip: 'Keep taking the group away until nothing is left, and count the groups.',
  },
  {
    id: 'multiplies-to-divide',
    name: 'Multiplies to find a missing divisor',
    tip: 'Write the fact family, and find which of its numbers is the whole.',
  },
  {
    id: 'always-halves',
    name: 'Halves, whatever the divisor',
    tip: 'Deal the same counters among two, three and four plates, and compare the shares.',
  },
  {
    id: 'matches-the-last-digit',
    name: 'Checks only the last digit of the product',
    tip: 'Multiply back in full, and compare the whole number.',
  },
  {
    id: 'leaves-out-a-chunk',
    name: 'Divides in two chunks and counts only the second',
    tip: 'List the groups in each chunk, then add the list.',
  },
  {
    id: 'misjudges-a-digit',
    name: 'Picks a quotient digit that is one too small or too large',
    tip: 'List the divisor’s multiples, and multiply back to check.',
  },
  {
    id: 'drops-a-quotient-zero',
    name: 'Drops a zero from the quotient (618 ÷ 6 as 13)',
    tip: 'Estimate first, and write a digit over every place after the first.',
  },
  {
    id: 'misplaces-a-quotient-zero',
    name: 'Puts the quotient’s zero at the end (618 ÷ 6 as 130)',
    tip: 'Use grid paper, and write each digit over the place that was divided.',
  },
  {
    id: 'loses-the-leftovers',
    name: 'Divides each digit alone and loses what is left',
    tip: 'Share base-ten blocks, and trade each leftover rod for ten cubes.',
  },
  {
    id: 'stops-dividing-early',
    name: 'Stops before the last digit',
    tip: 'Mark each digit as it is brought down, and estimate the size of the answer.',
  },
  {
    id: 'keeps-the-estimate',
    name: 'Keeps an estimate without checking it',
    tip: 'Multiply the estimate by the real divisor, then adjust.',
  },
  {
    id: 'ignores-the-divisors-ones',
    name: 'Divides by only the tens of the divisor',
    tip: 'Use the tens to estimate, then multiply back with the whole divisor.',
  },
  {
    id: 'rounds-the-quotient-up',
    name: 'Counts the leftovers as a full group',
    tip: 'Draw the last group, and ask whether it is full.',
  },
  {
    id: 'writes-the-remainder-as-a-digit',
    name: 'Writes the remainder as a digit of the quotient',
    tip: 'Stop when the ones are divided, and write what is left after an R.',
  },
  {
    id: 'leaves-off-the-remainder',
    name: 'Leaves off the remainder',
    tip: 'Multiply back, and ask where the rest went.',
  },
  {
    id: 'swaps-quotient-and-remainder',
    name: 'Swaps the quotient and the remainder',
    tip: 'Read 7 R 2 as “7 groups, and 2 left over.”',
  },
  {
    id: 'overshoots-the-dividend',
    name: 'Uses the multiple just above the dividend',
    tip: 'Make groups with counters; the last group cannot use counters that are not there.',
  },
  {
    id: 'counts-up-to-the-next-group',
    name: 'Gives what the next group needs, not what is left',
    tip: 'Draw the unfinished group, and count what is in it, not the gaps.',
  },
  {
    id: 'ignores-the-remainder',
    name: 'Gives the quotient, whatever the story asks',
    tip: 'Ask what the remainder counts, and what happens to it in the story.',
  },
  {
    id: 'answers-with-the-remainder',
    name: 'Gives the remainder when the story asks for groups',
    tip: 'Label the quotient and the remainder with what each counts.',
  },
  {
    id: 'adds-on-the-remainder',
    name: 'Adds the remainder to the quotient',
    tip: 'Label both numbers: one counts groups, and the other counts things.',
  },
];
