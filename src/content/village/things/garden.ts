import { msg } from '@lingui/core/macro';
import { BOING, CHIRP, NOTES } from './effects';
import { stock } from './stock';

export const GARDEN = stock('garden', [
  {
    id: 'dandelion',
    name: msg`Giant dandelion`,
    price: 10,
    reaction: { changes: true, sound: 'whoosh', words: msg`Make a wish!` },
  },
  { id: 'pinwheel', name: msg`Pinwheel`, price: 15, reaction: { changes: true, sound: 'whoosh' } },
  { id: 'flower-boot', name: msg`Boot of flowers`, price: 20 },
  { id: 'molehill', name: msg`Molehill`, price: 30, reaction: { changes: true, sound: 'pop' } },
  {
    id: 'bounce-mushroom',
    name: msg`Bounce mushroom`,
    price: 35,
    reaction: { changes: true, move: 'bounce', sound: BOING },
  },
  { id: 'giant-carrot', name: msg`Giant carrot`, price: 40, reaction: { changes: true, sound: 'pop' } },
  {
    id: 'birdhouse',
    name: msg`Birdhouse`,
    price: 45,
    reaction: { changes: true, sparkle: NOTES, sound: CHIRP },
  },
  { id: 'flamingo', name: msg`Cool flamingo`, price: 50, reaction: { move: 'sway' } },
  {
    id: 'gnome',
    name: msg`Garden gnome`,
    price: 55,
    reaction: { changes: true, sound: 'talk', words: msg`Hats off to you!` },
  },
  { id: 'bonsai', name: msg`Bonsai`, price: 60 },
  { id: 'sprinkler', name: msg`Octopus sprinkler`, price: 70, reaction: { changes: true, sound: 'splat' } },
  {
    id: 'snappy-plant',
    name: msg`Snappy plant`,
    price: 80,
    reaction: { changes: true, move: 'shake', sound: 'snip', words: msg`Is it lunchtime yet?` },
  },
  {
    id: 'hen-house',
    name: msg`Henhouse`,
    price: 110,
    footprint: [2, 1],
    reaction: { changes: true, sound: CHIRP },
  },
  {
    id: 'frog-pond',
    name: msg`Frog pond`,
    price: 120,
    footprint: [2, 1],
    reaction: { changes: true, sound: BOING },
  },
  { id: 'beanstalk', name: msg`Magic beanstalk`, price: 150, reaction: { move: 'grow', sound: 'higher' } },
]);
