import type { Figure } from './figure';
import type { Form } from './question';
import type { Amount, Value } from './value';

/** What a faulty method gives for this question. */
export interface Mistake {
  misconception: string;
  value: Amount;
  note: string;
}

/** `false` stands for a method that does not apply, so a list can say `carries && mistake(…)`. */
export type Mistakes = readonly (Mistake | false)[];

export function mistake(misconception: string, value: Amount, note: string): Mistake {
  return { misconception, value, note };
}

/** The part of a draft that the four choices are built from. */
export interface ChoiceDraft {
  answer: Amount;
  /** The likeliest first: where two give one value, the first names it. Any that is right or out of bounds is dropped. */
  mistakes: Mistakes;
  /** The smallest believable choice. It is 0 unless given, so negatives need a `min`. */
  min?: number;
  max?: number;
  /** Any other rule that a wrong choice must meet. */
  allow?: (value: Value) => boolean;
  /** Made-up wrong choices are multiples of this, such as 10 when rounding to tens. */
  step?: number;
  /** The three wrong choices, where they are part of the question. `mistakes` then only tags them. */
  others?: readonly Amount[];
}

/** What a skill writes. The kit makes the question from it. */
export interface Draft extends ChoiceDraft {
  story?: string;
  prompt: string;
  /** Needed when the prompt names a form, as in "Write 3/10 as a decimal." */
  form?: Form;
  /** A picture that belongs to the question, and a sentence that describes it for a child who cannot see it. */
  picture?: { figure: Figure; description: string };
  /** Needed when the prompt is in words. An equation's solution is the prompt with the answer filled in. */
  solution?: string;
  steps: string[];
  figure?: Figure;
  fact?: string;
}
