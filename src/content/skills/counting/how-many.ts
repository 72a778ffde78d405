import { msg } from '@lingui/core/macro';
import { type Generator, mistake, things } from '../../../rules/questions/kit';
import { GOOD_START } from '../common/explanation';
import { STOPS_A_STEP_EARLY } from '../common/mistakes';
import { drawIcon, lastNumber, miscounts, ofThe, pictureOf, TOUCH_EACH } from './counting';

/** Up to 10 in order, then scattered or in a ring, then up to 20, and one more than is there. */
export const draft: Generator = (level, random) => {
  const icon = drawIcon(random);
  const oneMore = level === 3 && random.chance(0.3);
  const count =
    level === 1
      ? random.int(0, 10)
      : level === 2
        ? random.int(4, 10)
        : random.int(oneMore ? 4 : 11, oneMore ? 14 : 20);
  const lie =
    level === 1
      ? random.pick(['line', 'rows'] as const)
      : level === 2
        ? random.pick(['ring', random.int(1, 999), random.int(1, 999)] as const)
        : count < 15 && random.chance(0.4)
          ? 'ring'
          : 'rows';
  const answer = oneMore ? count + 1 : count;
  const next = msg`One more than ${count} is the next number, ${answer}.`;
  return {
    prompt: ofThe(icon, oneMore ? msg`One more comes. How many then?` : msg`How many are there?`),
    picture: pictureOf(things([{ icon, count }], lie)),
    answer,
    solution: msg`That makes ${answer}.`,
    mistakes: [oneMore && mistake(STOPS_A_STEP_EARLY, count, [GOOD_START, next]), ...miscounts(answer)],
    steps:
      count === 0
        ? [msg`There is nothing to count.`, msg`We write 0 for none.`]
        : [TOUCH_EACH, oneMore ? next : lastNumber(count)],
    figure: things([{ icon, count: answer }], oneMore ? 'rows' : lie, true),
  };
};
