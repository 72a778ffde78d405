import { msg } from '@lingui/core/macro';
import {
  defineMistake,
  type Generator,
  inTenFrames,
  math,
  mistake,
  things,
} from '../../../rules/questions/kit';
import { GOOD_TRY } from '../common/explanation';
import { drawIcon, miscounts, ofThe, pictureOf } from './counting';

const FORGETS_THE_TEN = defineMistake('forgets-the-ten-in-a-teen', {
  name: msg`Does not see the ten in a teen number`,
  tip: msg`Fill one ten frame first, and say “ten and four, fourteen.”`,
});

/** Ten and some more in a picture, then as a sum, then a teen number taken apart. */
export const draft: Generator = (level, random) => {
  const ones = random.int(1, 9);
  const teen = 10 + ones;
  const answer = level === 3 ? ones : teen;
  const [both, icon] = [msg`${teen} is 10 and ${ones}.`, drawIcon(random)];
  const [tenFirst, totalFirst] = [random.chance(0.5), random.chance(0.5)];
  const [part, total] = level === 3 ? [math`?`, math`${teen}`] : [math`${ones}`, math`?`];
  const sum = tenFirst ? math`10 + ${part}` : math`${part} + 10`;
  return {
    prompt:
      level === 1
        ? ofThe(icon, msg`Ten and some more. How many in all?`)
        : totalFirst
          ? math`${total} = ${sum}`
          : math`${sum} = ${total}`,
    ...(level === 1 && {
      picture: pictureOf(
        things([
          { icon, count: 10 },
          { icon, count: ones },
        ]),
      ),
    }),
    answer,
    solution: math`${teen} = 10 + ${ones}`,
    mistakes: [mistake(FORGETS_THE_TEN, level === 3 ? teen : ones, [GOOD_TRY, both]), ...miscounts(answer)],
    steps: [msg`10 fills one whole frame.`, both],
    figure: { kind: 'ten-frames', parts: [10, ones] },
    ...(level > 1 &&
      random.chance(0.4) && {
        handsOn: () => ({
          story: msg`You have 10 already.`,
          prompt: msg`Add counters to make ${teen}.`,
          input: inTenFrames({
            start: 10,
            key: level === 3 ? ones : teen,
            asks: level === 3 ? 'added' : 'all',
          }),
        }),
      }),
  };
};
