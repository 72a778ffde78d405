import type { Mastery } from '../../rules/learner/mastery';

/** A skill is a plant that grows. */
export const PLANTS: Record<Mastery, { sprite: string; word: string }> = {
  new: { sprite: 'shared/plant-new', word: 'New' },
  learning: { sprite: 'shared/plant-learning', word: 'Learning' },
  proficient: { sprite: 'shared/plant-proficient', word: 'Proficient' },
  mastered: { sprite: 'shared/plant-mastered', word: 'Mastered' },
};
