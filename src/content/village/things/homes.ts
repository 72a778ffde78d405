import { msg } from '@lingui/core/macro';
import { CHIRP, HEARTS, HONK } from './effects';
import { stock } from './stock';

export const HOMES = stock('homes', [
  {
    id: 'cardboard-box',
    name: msg`Cardboard box`,
    price: 15,
    reaction: { changes: true, sparkle: HEARTS, sound: 'meow' },
  },
  {
    id: 'blanket-fort',
    name: msg`Blanket fort`,
    price: 45,
    footprint: [2, 1],
    reaction: { changes: true, sound: 'shimmer' },
  },
  { id: 'cat-tower', name: msg`Cat tower`, price: 60, reaction: { move: 'sway', sound: 'meow' } },
  {
    id: 'camp-tent',
    name: msg`Tent`,
    price: 70,
    footprint: [2, 1],
    reaction: { changes: true, sound: 'knock' },
  },
  { id: 'reading-nook', name: msg`Reading nook`, price: 80, footprint: [2, 1] },
  {
    id: 'hammock',
    name: msg`Sloth in a hammock`,
    price: 90,
    footprint: [2, 1],
    reaction: { words: msg`Five more minutes…` },
  },
  {
    id: 'bubble-bath',
    name: msg`Bubble bath`,
    price: 100,
    footprint: [2, 1],
    reaction: { changes: true, sound: CHIRP },
  },
  {
    id: 'camper-van',
    name: msg`Camper van`,
    price: 130,
    footprint: [2, 1],
    reaction: { move: 'bounce', sound: HONK },
  },
  {
    id: 'pumpkin-cottage',
    name: msg`Pumpkin cottage`,
    price: 150,
    footprint: [2, 2],
    reaction: { changes: true, sound: 'knock' },
  },
  {
    id: 'teapot-house',
    name: msg`Teapot house`,
    price: 160,
    footprint: [2, 2],
    reaction: { sparkle: 'shared/puff', sound: CHIRP },
  },
  { id: 'gingerbread-house', name: msg`Gingerbread house`, price: 170, footprint: [2, 2] },
  {
    id: 'snail-house',
    name: msg`Snail house`,
    price: 180,
    footprint: [2, 2],
    reaction: { changes: true, sound: 'talk', words: msg`I’m always home!` },
  },
  {
    id: 'spooky-house',
    name: msg`Haunted house`,
    price: 200,
    footprint: [2, 2],
    reaction: { changes: true, sound: 'lower', words: msg`Boo! Want to play?` },
  },
  {
    id: 'lighthouse',
    name: msg`Lighthouse`,
    price: 220,
    footprint: [2, 2],
    reaction: { changes: true, sound: HONK },
  },
  { id: 'tree-house', name: msg`Tree house`, price: 250, footprint: [3, 2] },
  {
    id: 'castle',
    name: msg`Grand castle`,
    price: 380,
    footprint: [3, 2],
    reaction: { changes: true, sparkle: true, sound: 'victory' },
  },
]);
