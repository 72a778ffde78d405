import { msg } from '@lingui/core/macro';
import { type CardDraft, defineMistake, digitAt, math } from '../../../rules/questions/kit';
import { GOOD_TRY } from './explanation';
import { ADDS_INSTEAD, SUBTRACTS_INSTEAD } from './mistakes';
import { inPlace } from './places';
import { twoSlips } from './two-slips';

export const TAKES_DIGITS_AS_ONES = defineMistake('takes-digits-as-ones', {
  name: msg`Speaks of a tens digit as if it were ones`,
  tip: msg`Say “4 tens and 2 tens,” never “4 and 2,” while working in columns.`,
});
export const USES_THE_OTHER_DIGITS = defineMistake('uses-the-other-digits', {
  name: msg`Cannot tell which digits a step came from`,
  tip: msg`Color the tens and the ones differently in every line of the work.`,
});
/** The reason for a sum or difference, where `change` is only tens or only ones. */
export function askWhichStep(
  start: number,
  change: number,
  explained: Pick<CardDraft, 'steps' | 'figure'>,
): CardDraft {
  const [size, adds] = [Math.abs(change), change > 0];
  const place = size < 10 ? 0 : 1;
  const [count, digit, other] = [digitAt(size, place), digitAt(start, place), digitAt(start, 1 - place)];
  const swapsDigit = other !== digit && (adds || other >= count);
  const [sign, opposite] = adds ? ['+', '−'] : ['−', '+'];
  const work = math`${start} ${sign} ${size} = ${start + change}`;
  const note = [GOOD_TRY, msg`Ones go with ones, and tens go with tens.`];
  const cards = twoSlips(
    (misnamed, slipped) => {
      const named = misnamed ? 1 - place : place;
      const first = inPlace(slipped && swapsDigit ? other : digit, named);
      return math`${first} ${slipped && !swapsDigit ? opposite : sign} ${inPlace(count, named)}`;
    },
    [place === 1 ? TAKES_DIGITS_AS_ONES : USES_THE_OTHER_DIGITS, note],
    swapsDigit
      ? [USES_THE_OTHER_DIGITS, note]
      : [adds ? SUBTRACTS_INSTEAD : ADDS_INSTEAD, [GOOD_TRY, msg`Look at the sign in ${work}.`]],
  );
  return {
    story: msg`Mimi writes ${work}.`,
    prompt: msg`Which step shows why?`,
    ...cards,
    solution: cards.answer,
    ...explained,
  };
}
