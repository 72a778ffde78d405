import { msg } from '@lingui/core/macro';
import { yarnBallSeconds } from '../../rules/battle/timer';
import { FOSSIL_QUESTIONS, type ItemId } from '../../rules/battle/items';
import type { Pace } from '../../rules/players/player';
import type { Message } from '../../rules/words/text';

function describeYarnBall(pace: Pace): Message {
  const seconds = yarnBallSeconds(pace);
  return seconds === null
    ? msg`Adds time when you play with a timer.`
    : msg`Adds ${seconds} seconds to every timer for one battle.`;
}

export const ITEMS: Record<ItemId, { name: Message; describe: (pace: Pace) => Message; sprite: string }> = {
  sardine: { name: msg`Sardine`, describe: () => msg`Gives back one heart.`, sprite: 'shared/sardine' },
  'yarn-ball': {
    name: msg`Yarn Ball`,
    describe: describeYarnBall,
    sprite: 'shared/yarn-ball',
  },
  catnip: {
    name: msg`Catnip`,
    describe: () => msg`Your next right answer hits twice as hard.`,
    sprite: 'shared/catnip',
  },
  'lucky-collar': {
    name: msg`Lucky Collar`,
    describe: () => msg`Blocks one hit.`,
    sprite: 'shared/lucky-collar',
  },
  'fish-fossil': {
    name: msg`Fish Fossil`,
    describe: () => msg`Crosses out a wrong answer on ${FOSSIL_QUESTIONS} questions.`,
    sprite: 'shared/fish-fossil',
  },
};
