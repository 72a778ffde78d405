import { msg } from '@lingui/core/macro';
import type { Slide } from '../../rules/regions/region';

export const ENDING: readonly Slide[] = [
  {
    backdrop: 'shadow-castle/boss-backdrop',
    speaker: msg`Professor Negativus`,
    text: msg`Every answer, worked out! Nobody ever stayed for my whole lesson before. What is this warm feeling?`,
    actors: [
      { sprite: 'shared/mimi', x: 24, size: 26, move: 'bob' },
      { sprite: 'shadow-castle/professor-negativus-hurt', x: 68, size: 44, move: 'bob' },
    ],
  },
  {
    backdrop: 'shadow-castle/boss-backdrop',
    speaker: msg`Professor Negativus`,
    text: msg`You took away my gloom. And taking away a negative is adding! Great graphs, I am positive!`,
    actors: [
      { sprite: 'shared/mimi-cheer', x: 22, size: 26, move: 'hop' },
      { sprite: 'shadow-castle/professor-negativus-happy', x: 64, size: 46, move: 'drop' },
      { sprite: 'shared/sparkle', x: 38, size: 8, lift: 32, move: 'float' },
      { sprite: 'shared/sparkle', x: 92, size: 9, lift: 18, move: 'float' },
    ],
  },
  {
    backdrop: 'sunny-village/backdrop',
    text: msg`He opened every jar, and the numbers flew home. Seven got lost twice. It always was a bit odd.`,
    actors: [
      { sprite: 'sunny-village/baker-hedgehog', x: 22, size: 23, move: 'hop' },
      { sprite: 'sunny-village/granny-tortoise', x: 48, size: 23, move: 'bob' },
      { sprite: 'sunny-village/postie-duckling', x: 73, size: 23, move: 'hop' },
      { sprite: 'shared/numeral-1', x: 14, size: 10, lift: 26, move: 'float' },
      { sprite: 'shared/numeral-2', x: 29, size: 10, lift: 32, move: 'float' },
      { sprite: 'shared/numeral-3', x: 44, size: 10, lift: 36, move: 'float' },
      { sprite: 'shared/numeral-5', x: 59, size: 10, lift: 33, move: 'float' },
      { sprite: 'shared/numeral-8', x: 74, size: 10, lift: 27, move: 'float' },
      { sprite: 'shared/numeral-7', x: 92, size: 8, lift: 3, move: 'sneak' },
    ],
  },
  {
    backdrop: 'shadow-castle/party-backdrop',
    text: msg`Sunny Village threw a party! The Count doubled the cakes, Glacius cut them, and the Diviner shared them out. The Baron even gave back the spoon.`,
    actors: [
      { sprite: 'meadow-maze/count-multiplico-laugh', x: 14, size: 27, move: 'hop' },
      { sprite: 'frostbite-cavern/glacius-laugh', x: 38, size: 27, move: 'bob' },
      { sprite: 'desert-dunes/the-diviner-laugh', x: 62, size: 27, move: 'bob' },
      { sprite: 'sunny-village/baron-von-borrow-laugh', x: 86, size: 27, move: 'hop' },
    ],
  },
  {
    backdrop: 'shadow-castle/party-backdrop',
    text: msg`The Professor had hot soup at last, and too many friends to count. Mimi counted them anyway. The end!`,
    actors: [
      { sprite: 'shadow-castle/chef-crumb', x: 9, size: 16, move: 'hop' },
      { sprite: 'sunny-village/granny-tortoise', x: 24, size: 19, move: 'bob' },
      { sprite: 'shadow-castle/professor-negativus-happy', x: 80, size: 36, move: 'hop' },
      { sprite: 'shared/mimi-cheer', x: 48, size: 31, move: 'drop' },
    ],
  },
];
