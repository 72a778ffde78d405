import type { Beep } from '../../../rules/music/beep';

/** A major pentatonic scale, so that any run of blocks makes a tune. */
const SCALE = [0, 2, 4, 7, 9];
const pitchOf = (step: number) => 76 + 12 * Math.floor(step / 5) + (SCALE[step % 5] ?? 0);

/** Each block rings a step higher than the one before. */
export const chime = (step: number, at = 0): Beep => ({
  pitch: pitchOf(step % 10),
  at,
  length: 0.16,
  wave: 'sine',
  loudness: 0.5,
});

export const chimes = (count: number, gap: number, from = 0) =>
  Array.from({ length: count }, (_, step) => chime(step, from + step * gap));

/** A knock, and a note for every part. */
export const crack = (parts: number): Beep[] => [
  { pitch: 60, slide: 40, at: 0, length: 0.07, wave: 'square', loudness: 0.4 },
  ...chimes(parts, 0.035, 0.06),
];

export const GLIDE: Beep[] = [{ pitch: 67, slide: 86, at: 0, length: 0.5, wave: 'sine', loudness: 0.4 }];

export const CREAK: Beep[] = [0.1, 0.3, 0.5].map((at) => ({
  pitch: 50 + 10 * at,
  slide: 54 + 10 * at,
  at,
  length: 0.1,
  wave: 'sawtooth',
  loudness: 0.15,
}));

export const PLUNGE: Beep[] = [
  { pitch: 86, slide: 60, at: 0, length: 0.4, wave: 'sine', loudness: 0.5 },
  { pitch: 52, slide: 34, at: 0.42, length: 0.2 },
  ...[64, 71, 76].map((pitch, step): Beep => ({ ...chime(0, 0.65 + step * 0.1), pitch, slide: pitch + 7 })),
];

export const SLIP: Beep[] = [
  { pitch: 81, slide: 57, at: 0.1, length: 0.5, wave: 'sine', loudness: 0.5 },
  { pitch: 45, slide: 57, at: 0.62, length: 0.18 },
];
