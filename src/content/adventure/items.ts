import { YARN_BALL_SECONDS } from '../../rules/adventure/battle/timer';
import { FOSSIL_QUESTIONS, type ItemId } from '../../rules/adventure/items';

export const ITEMS: Record<ItemId, { name: string; description: string; sprite: string }> = {
  sardine: { name: 'Sardine', description: 'Gives back one heart.', sprite: 'shared/sardine' },
  'yarn-ball': {
    name: 'Yarn Ball',
    description: `Adds ${YARN_BALL_SECONDS} seconds to every timer for one battle.`,
    sprite: 'shared/yarn-ball',
  },
  catnip: {
    name: 'Catnip',
    description: 'Your next right answer hits twice as hard.',
    sprite: 'shared/catnip',
  },
  'lucky-collar': { name: 'Lucky Collar', description: 'Blocks one hit.', sprite: 'shared/lucky-collar' },
  'fish-fossil': {
    name: 'Fish Fossil',
    description: `Crosses out a wrong answer on ${FOSSIL_QUESTIONS} questions.`,
    sprite: 'shared/fish-fossil',
  },
};
