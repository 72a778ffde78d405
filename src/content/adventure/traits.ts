import type { Trait } from '../../rules/adventure/catalog';

export const asksTwice: Trait = {
  description: 'Asks two questions a turn. Get both right to hit!',
  pairsQuestions: true,
};

export const hurries = (seconds: number): Trait => ({
  description: `In a hurry: the timer is ${seconds} seconds shorter.`,
  countdown: (usual) => usual - seconds,
});

export const setsTimer = (seconds: number): Trait => ({
  description: `Quick: the timer starts at ${seconds} seconds.`,
  countdown: () => seconds,
});

export const mends = (hp: number): Trait => ({
  description: `A wrong answer heals it by ${hp}.`,
  healsOnWrong: hp,
});

export const reshuffles = (seconds: number): Trait => ({
  description: 'Watch closely: the answers change places!',
  reshufflesAt: seconds,
});

export const hidesTheClock: Trait = {
  description: 'The timer still runs, but you cannot see it.',
  hidesCountdown: true,
};
