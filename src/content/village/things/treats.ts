import { msg } from '@lingui/core/macro';
import { BOING, CHIRP, HEARTS, HONK, NOTES } from './effects';
import { stock } from './stock';

export const TREATS = stock('treats', [
  { id: 'wobbly-jelly', name: msg`Wobbly jelly`, price: 20, reaction: { move: 'shake', sound: BOING } },
  { id: 'giant-donut', name: msg`Giant donut`, price: 25, reaction: { move: 'spin' } },
  { id: 'popcorn', name: msg`Popcorn`, price: 35, reaction: { changes: true, sound: 'pop' } },
  { id: 'toaster', name: msg`Jumpy toaster`, price: 40, reaction: { changes: true, sound: BOING } },
  {
    id: 'big-cheese',
    name: msg`Big cheese`,
    price: 45,
    reaction: { changes: true, sound: CHIRP, words: msg`No mice here!` },
  },
  { id: 'pancake-tower', name: msg`Pancake tower`, price: 50, reaction: { move: 'sway' } },
  { id: 'lollipop-tree', name: msg`Lollipop tree`, price: 60 },
  {
    id: 'gumball-machine',
    name: msg`Gumball machine`,
    price: 65,
    reaction: { changes: true, sound: 'coins' },
  },
  {
    id: 'birthday-cake',
    name: msg`Birthday cake`,
    price: 75,
    reaction: { changes: true, sparkle: true, sound: 'victory' },
  },
  { id: 'pinata', name: msg`Piñata`, price: 80, reaction: { changes: true, move: 'shake', sound: 'item' } },
  { id: 'lemonade-stand', name: msg`Lemonade stand`, price: 95, footprint: [2, 1] },
  {
    id: 'ice-cream-cart',
    name: msg`Ice cream cart`,
    price: 110,
    footprint: [2, 1],
    reaction: { sparkle: NOTES, sound: 'streak' },
  },
  { id: 'cocoa-tub', name: msg`Cocoa hot tub`, price: 120, footprint: [2, 1], reaction: { sparkle: HEARTS } },
  {
    id: 'pizza-oven',
    name: msg`Pizza oven`,
    price: 130,
    footprint: [2, 1],
    reaction: { changes: true, sound: 'item' },
  },
  {
    id: 'sushi-train',
    name: msg`Sushi train`,
    price: 170,
    footprint: [3, 1],
    reaction: { move: 'bounce', sound: HONK, words: msg`All aboard!` },
  },
  {
    id: 'taco-truck',
    name: msg`Taco truck`,
    price: 190,
    footprint: [3, 1],
    reaction: { changes: true, sound: HONK },
  },
]);
