import type { Beep } from '../../../rules/music/beep';

export const NOTES = 'shared/music-note';
export const HEARTS = 'shared/heart';

const twice = (beep: Omit<Beep, 'at'>): Beep[] => [0, beep.length * 1.5].map((at) => ({ ...beep, at }));

export const BOING: Beep[] = [{ pitch: 50, slide: 74, at: 0, length: 0.25, loudness: 0.7 }];
export const CHIRP = twice({ pitch: 91, slide: 98, length: 0.07, wave: 'sine', loudness: 0.35 });
export const HONK = twice({ pitch: 62, length: 0.14, wave: 'square', loudness: 0.2 });
export const RUMBLE: Beep[] = [{ pitch: 40, slide: 50, at: 0, length: 0.6, wave: 'sawtooth', loudness: 0.3 }];
export const DRUM_ROLL: Beep[] = [62, 62, 57, 57, 50].map((pitch, beat) => ({
  pitch,
  slide: pitch - 12,
  at: beat * 0.1,
  length: 0.1,
}));
