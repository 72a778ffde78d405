import { msg } from '@lingui/core/macro';
import { drawUntil, type Generator, math, mistake } from '../../../rules/questions/kit';
import { GOOD_START, GOOD_TRY } from '../common/explanation';
import { PICKS_THE_WRONG_OPERATION } from '../common/mistakes';
import { drawIcon, ofThe, slipFor } from './counting';
import { drawSmall, smallSum } from './small-sums';

/** Getting more, then giving some away, then the sum or difference that a story is. */
export const draft: Generator = (level, random) => {
  const adds = level === 1 || (level === 3 && random.chance(0.5));
  // No card of level 3 may take away more than there is.
  const [a, b] = drawUntil(
    () => drawSmall(adds, 10, random),
    ([first, second]) => level < 3 || first > second,
  );
  const icon = drawIcon(random);
  const { draft: asked, work, picture, withCounters } = smallSum(a, adds, b, icon);
  const story = ofThe(
    icon,
    adds ? msg`Mimi has ${a} and finds ${b} more.` : msg`Mimi has ${a} and gives ${b} away.`,
  );
  if (level < 3)
    return {
      ...asked,
      story,
      prompt: ofThe(icon, adds ? msg`How many in all?` : msg`How many are left now?`),
      picture,
      ...(random.chance(0.4) && { handsOn: withCounters }),
    };
  const other = b + (b === 1 ? 1 : random.pick([-1, 1]));
  const [sign, wrongSign] = adds ? ['+', '−'] : ['−', '+'];
  const meaning = adds ? msg`Getting more is adding.` : msg`Giving away is taking away.`;
  return {
    story,
    prompt: msg`Which one tells the story?`,
    picture,
    answer: work,
    mistakes: [
      ...[b, other].map((second) =>
        mistake(PICKS_THE_WRONG_OPERATION, math`${a} ${wrongSign} ${second}`, [GOOD_TRY, meaning]),
      ),
      mistake(slipFor(other, b), math`${a} ${sign} ${other}`, [GOOD_START, story]),
    ],
    solution: asked.solution,
    steps: [story, meaning],
    figure: asked.figure,
  };
};
