import type { Beep } from '../../../rules/music/beep';

/** A desert scale, on which the dealing climbs. */
const SCALE = [62, 63, 66, 67, 69, 70, 74, 75, 78, 79, 81, 86];

const times = (count: number, beep: (at: number) => Beep) =>
  Array.from({ length: count }, (_, at) => beep(at));

export const SCUTTLE = times(8, (at) => ({
  pitch: 84 + ((at * 5) % 7),
  at: at * 0.045,
  length: 0.03,
  wave: 'sine',
  loudness: 0.3,
}));

/** Mimi's stomp, and then a pluck for each round that is dealt. */
export const dealing = (rounds: number, seconds: number): Beep[] => [
  { pitch: 48, slide: 38, at: 0, length: 0.14, loudness: 1.2 },
  ...SCALE.slice(0, rounds).map((pitch, at, { length }) => ({
    pitch,
    at: 0.08 + (at * seconds) / length,
    length: 0.14,
    loudness: 0.55,
  })),
];

export const CLINK = times(2, (at) => ({
  pitch: 86 + 7 * at,
  at: 0.25 + at * 0.07,
  length: 0.2,
  wave: 'sine',
  loudness: 0.4,
}));

export const GIGGLE = times(5, (at) => ({
  pitch: 88 - 2 * at,
  slide: 83 - 2 * at,
  at: at * 0.1,
  length: 0.08,
  wave: 'sine',
  loudness: 0.45,
}));

export const OPENING: Beep[] = [
  { pitch: 36, slide: 48, at: 0, length: 0.5, wave: 'sawtooth', loudness: 0.2 },
  ...[74, 78, 81, 86].map((pitch, at) => ({ pitch, at: 0.2 + at * 0.09, length: 0.35, loudness: 0.6 })),
];
