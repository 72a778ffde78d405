import { msg } from '@lingui/core/macro';
import type { Mastery } from '../../rules/learner/mastery';
import type { Message } from '../../rules/words/text';

/** A skill is a plant that grows. */
export const PLANTS: Record<Mastery, { sprite: string; word: Message }> = {
  new: { sprite: 'shared/plant-new', word: msg`New` },
  learning: { sprite: 'shared/plant-learning', word: msg`Learning` },
  proficient: { sprite: 'shared/plant-proficient', word: msg`Proficient` },
  mastered: { sprite: 'shared/plant-mastered', word: msg`Mastered` },
};
