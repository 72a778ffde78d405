import { msg } from '@lingui/core/macro';
import type { Message } from '../../rules/words/text';

import type { Trait } from '../../rules/defense/catalog';
import type { Difficulty, Subject } from '../../rules/quiz/quiz-question';
import { formatNumber } from '../../rules/words/format';

export const pounds = (coins: number) => `£${formatNumber(coins)}`;

export const MY_MATH_NAME = msg`My math`;

export const DIFFICULTY_NAMES: Record<Difficulty, Message> = {
  easy: msg`Easy`,
  medium: msg`Medium`,
  hard: msg`Hard`,
  extreme: msg`Extreme`,
};

export const SUBJECT_NAMES: Record<Subject, Message> = {
  math: msg`Math`,
  science: msg`Science`,
  geography: msg`Geography`,
  history: msg`History`,
  language: msg({ message: 'Language', context: 'school subject' }),
};

export const TRAIT_ICONS: Record<Trait, string> = {
  quick: 'defense/quick',
  swarm: 'defense/swarm',
  armor: 'defense/armor',
  flying: 'defense/flying',
  heal: 'defense/heal',
  tough: 'shared/heart',
};
