/** One note of a synthesized score. */
export interface Note {
  /** A MIDI note number: 60 is middle C. */
  pitch: number;
  /** The pitch that it glides to. */
  slide?: number;
  /** In seconds. */
  at: number;
  length: number;
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth';
  loudness?: number;
}
