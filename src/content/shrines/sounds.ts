import type { Beep } from '../../rules/music/beep';

const LANTERN_PITCHES = [74, 78, 81, 86];

/** Each lantern rings higher than the one before. */
export const lanternLit = (lit: number): Beep[] =>
  LANTERN_PITCHES.slice(0, lit).map((pitch, at) => ({ pitch, at: at * 0.09, length: 0.5, wave: 'sine' }));

export const LANTERN_OUT: Beep[] = [
  { pitch: 69, slide: 57, at: 0, length: 0.3, wave: 'sine', loudness: 0.4 },
];
