import type { Beep } from '../../../rules/music/beep';

export const SQUEAK: Beep[] = [{ pitch: 79, slide: 93, at: 0, length: 0.12, wave: 'sine', loudness: 0.5 }];

/** A slide whistle, which goes the way of the lift, and farther for more floors. */
export const ride = (floors: number): Beep[] => [
  {
    pitch: 69,
    slide: 69 + Math.sign(floors) * Math.min(18, 4 + Math.abs(floors)),
    at: 0.12,
    length: 0.5,
    wave: 'sine',
    loudness: 0.6,
  },
];

export const BELL: Beep[] = [88, 84, 91].map((pitch, nth) => ({
  pitch,
  at: nth * 0.16,
  length: 0.6,
  wave: 'sine',
  loudness: 0.6,
}));

/** A bump on the wall, and the bat that it wakes. */
export const BUMP: Beep[] = [
  { pitch: 52, slide: 42, at: 0.25, length: 0.14 },
  ...[0.6, 0.72].map((at) => ({ pitch: 91, slide: 96, at, length: 0.07, loudness: 0.3 })),
];
