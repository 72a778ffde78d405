import { msg } from '@lingui/core/macro';
import { BOING, DRUM_ROLL, NOTES, RUMBLE } from './effects';
import { stock } from './stock';

export const PLAY = stock('play', [
  { id: 'kite', name: msg`Kite`, price: 20, reaction: { move: 'sway' } },
  { id: 'sandcastle', name: msg`Sandcastle`, price: 30, reaction: { changes: true, sound: 'snip' } },
  {
    id: 'jack-in-the-box',
    name: msg`Jack-in-the-box`,
    price: 45,
    reaction: { changes: true, move: 'bounce', sound: BOING },
  },
  {
    id: 'easel',
    name: msg`Easel`,
    price: 55,
    reaction: { changes: true, sparkle: true, words: msg`It’s you, Mimi!` },
  },
  {
    id: 'seesaw',
    name: msg`Seesaw`,
    price: 65,
    footprint: [2, 1],
    reaction: { changes: true, sound: BOING },
  },
  {
    id: 'swing',
    name: msg`Swing`,
    price: 70,
    footprint: [2, 1],
    reaction: { changes: true, sound: 'whoosh' },
  },
  {
    id: 'basketball-hoop',
    name: msg`Basketball hoop`,
    price: 80,
    reaction: { changes: true, sound: 'right' },
  },
  {
    id: 'soccer-goal',
    name: msg`Soccer goal`,
    price: 90,
    footprint: [2, 1],
    reaction: { changes: true, sound: 'victory', words: msg`Goal!` },
  },
  {
    id: 'trampoline',
    name: msg`Trampoline`,
    price: 100,
    footprint: [2, 1],
    reaction: { move: 'bounce', sound: BOING },
  },
  {
    id: 'ball-pit',
    name: msg`Ball pit`,
    price: 110,
    footprint: [2, 1],
    reaction: { changes: true, sound: 'pop' },
  },
  {
    id: 'elephant-slide',
    name: msg`Elephant slide`,
    price: 120,
    footprint: [2, 1],
    reaction: { move: 'bounce', sound: 'lower' },
  },
  {
    id: 'rock-guitar',
    name: msg`Electric guitar`,
    price: 130,
    reaction: { sparkle: NOTES, sound: 'encounter' },
  },
  {
    id: 'drum-kit',
    name: msg`Drum kit`,
    price: 140,
    footprint: [2, 1],
    reaction: { move: 'shake', sparkle: NOTES, sound: DRUM_ROLL },
  },
  {
    id: 'arcade-machine',
    name: msg`Arcade machine`,
    price: 160,
    reaction: { changes: true, sound: 'coins' },
  },
  {
    id: 'go-kart',
    name: msg`Go-kart`,
    price: 180,
    footprint: [2, 1],
    reaction: { move: 'shake', sound: RUMBLE },
  },
  {
    id: 'skate-ramp',
    name: msg`Skate ramp`,
    price: 200,
    footprint: [3, 1],
    reaction: { changes: true, sound: 'whoosh' },
  },
]);
