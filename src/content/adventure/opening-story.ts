import { msg } from '@lingui/core/macro';
import type { Slide } from '../../rules/regions/region';

export const OPENING_STORY: readonly Slide[] = [
  {
    backdrop: 'sunny-village/backdrop',
    text: msg`In Sunny Village, everyone loved to count: buns, letters, and sleeps until birthdays.`,
    actors: [
      { sprite: 'sunny-village/baker-hedgehog', x: 22, size: 24, move: 'bob' },
      { sprite: 'sunny-village/granny-tortoise', x: 50, size: 24, move: 'bob' },
      { sprite: 'sunny-village/postie-duckling', x: 78, size: 24, move: 'hop' },
      { sprite: 'shared/numeral-1', x: 22, size: 10, lift: 27, move: 'float' },
      { sprite: 'shared/numeral-2', x: 50, size: 10, lift: 30, move: 'float' },
      { sprite: 'shared/numeral-3', x: 78, size: 10, lift: 27, move: 'float' },
    ],
  },
  {
    backdrop: 'sunny-village/backdrop-night',
    text: msg`One night, Baron von Borrow borrowed all the numbers. He did not say please.`,
    actors: [
      { sprite: 'sunny-village/baron-von-borrow-laugh', x: 42, size: 40, move: 'sneak' },
      { sprite: 'shared/numeral-5', x: 70, size: 9, lift: 18, move: 'float' },
      { sprite: 'shared/numeral-7', x: 80, size: 8, lift: 27, move: 'float' },
      { sprite: 'shared/numeral-2', x: 90, size: 7, lift: 20, move: 'float' },
    ],
  },
  {
    backdrop: 'sunny-village/backdrop',
    text: msg`Now nothing adds up, and his rascals are all over the lanes!`,
    actors: [
      { sprite: 'sunny-village/plus-piglet', x: 15, size: 23, move: 'hop' },
      { sprite: 'sunny-village/take-away-toad', x: 38, size: 23, move: 'hop' },
      { sprite: 'sunny-village/blank-bunny', x: 61, size: 23, move: 'hop' },
      { sprite: 'sunny-village/tally-goose', x: 85, size: 26, move: 'hop' },
    ],
  },
  {
    backdrop: 'sunny-village/backdrop',
    text: msg`But one small cat keeps her numbers in her head. Go, Mimi!`,
    actors: [
      { sprite: 'shared/mimi-cheer', x: 50, size: 36, move: 'drop' },
      { sprite: 'shared/sparkle', x: 26, size: 8, lift: 26, move: 'float' },
      { sprite: 'shared/sparkle', x: 75, size: 10, lift: 18, move: 'float' },
    ],
  },
];
