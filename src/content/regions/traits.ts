import { msg } from '@lingui/core/macro';
import type { Trait } from '../../rules/regions/region';
import type { Message } from '../../rules/words/text';

const ifTimed = (describe: (seconds: number) => Message) => (seconds: number | null) =>
  seconds === null ? null : describe(seconds);

export const asksTwice: Trait = {
  describe: () => msg`Asks two questions a turn. Get both right to hit!`,
  pairsQuestions: true,
};

export const hurries = (seconds: number): Trait => ({
  describe: ifTimed((seconds) => msg`In a hurry: the timer starts at ${seconds} seconds.`),
  countdown: (usual) => usual - seconds,
});

export const setsTimer = (seconds: number): Trait => ({
  describe: ifTimed((seconds) => msg`Quick: the timer starts at ${seconds} seconds.`),
  countdown: () => seconds,
});

export const mends = (hp: number): Trait => ({
  describe: () => msg`A wrong answer heals it by ${hp}.`,
  healsOnWrong: hp,
});

export const reshuffles = (seconds: number): Trait => ({
  describe: () => msg`Watch closely: the answers change places!`,
  reshufflesAt: seconds,
});

export const hidesTheClock: Trait = {
  describe: ifTimed(() => msg`The timer still runs, but you cannot see it.`),
  hidesCountdown: true,
};
