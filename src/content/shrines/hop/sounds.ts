import type { Beep } from '../../../rules/music/beep';

const SCALE = [60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77];

const drop = (pitch: number, at = 0, loudness = 0.5): Beep => ({
  pitch,
  slide: pitch + 7,
  at,
  length: 0.09,
  wave: 'sine',
  loudness,
});
const chime = (pitch: number, at: number, length = 0.16): Beep => ({
  pitch,
  at,
  length,
  wave: 'triangle',
  loudness: 0.5,
});
const croak = (at: number): Beep => ({
  pitch: 43,
  slide: 52,
  at,
  length: 0.11,
  wave: 'sawtooth',
  loudness: 0.2,
});

/** The stream is a scale: a higher number rings higher. */
export const plink = (share: number): Beep[] => [chime(SCALE[Math.round(share * 10)] ?? 60, 0, 0.25)];

export const LAY = [drop(69)];
export const TAKE_BACK: Beep[] = [{ ...drop(72), slide: 64 }];

/** A spring, and a note for each number that is counted on the way. */
export const leap = (jump: number, counts: number, seconds: number): Beep[] => [
  { pitch: 55, slide: jump > 0 ? 76 : 67, at: 0, length: 0.2, wave: 'sine', loudness: 0.4 },
  ...SCALE.slice(0, counts).map((_, at) =>
    chime(12 + (SCALE[jump > 0 ? at : counts - 1 - at] ?? 60), ((at + 1) * seconds) / counts - 0.05, 0.08),
  ),
];

export const LAND: Beep[] = [
  { pitch: 55, slide: 45, at: 0, length: 0.12, wave: 'sine' },
  drop(79, 0.06, 0.25),
];

export const SPLASH: Beep[] = [
  { pitch: 67, slide: 38, at: 0, length: 0.25, wave: 'triangle' },
  ...[84, 77, 88, 74, 81, 70].map((pitch, at) => drop(pitch, 0.1 + at * 0.06, 0.25)),
];

export const RIBBIT = [drop(55), croak(0.35), croak(0.5)];

export const DOOR_OPENS = [72, 76, 79, 84, 88].map((pitch, at) => chime(pitch, at * 0.08, 0.35));
