import type { Beep } from '../../../rules/music/beep';

const PENTATONIC = [0, 2, 4, 7, 9];
const climb = (step: number) => 60 + 12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0);

const blip = (pitch: number, slide: number, length: number, at = 0, loudness = 0.7): Beep => ({
  pitch,
  slide,
  length,
  at,
  loudness,
  wave: 'sine',
});

export const STAKE = [blip(62, 50, 0.08, 0, 1.2)];
export const BED = [blip(55, 48, 0.08, 0, 1.2), blip(67, 72, 0.12, 0.07)];
export const SACK = [
  blip(50, 40, 0.14, 0, 1.4),
  blip(91, 86, 0.03, 0.05, 0.2),
  blip(95, 88, 0.03, 0.09, 0.2),
];
export const RAKE = [0, 0.06, 0.12].map((at) => blip(70, 52, 0.06, at, 0.5));
export const LEAP = [blip(62, 76, 0.16, 0, 0.5)];
export const BLOOM = [blip(84, 84, 0.1), blip(91, 91, 0.25, 0.07)];
export const MOLE = [blip(57, 64, 0.16), blip(64, 55, 0.3, 0.18)];
export const BIRDS = [0.1, 0.2, 0.4, 0.48, 0.56].map((at) => blip(93, 100, 0.06, at, 0.4));
export const BARE_ROW = [blip(48, 45, 0.06)];

/** The string tightens as a bed is stretched. */
export const twang = (length: number) => [blip(55 + length, 56 + length, 0.05, 0, 0.4)];
/** Each row comes up a note higher. */
export const sprout = (row: number) => [blip(climb(row) - 3, climb(row), 0.11)];
