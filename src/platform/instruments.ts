import type { Instrument } from '../rules/music/notation';
import { hertz } from './audio';

export const SAMPLE_RATE = 22_050;
/** Anything higher is shrill from a tablet's speaker. */
const HIGHEST_HERTZ = 5000;

/** A sine wave at a multiple of the note's frequency, which falls to about a third in `decay` seconds. */
type Overtone = readonly [multiple: number, level: number, decay: number];

interface Timbre {
  /** In seconds. */
  attack: number;
  release: number;
  /** In cents. */
  vibrato?: number;
  overtones: readonly Overtone[];
}

// oxfmt-ignore
const TIMBRES: Record<Instrument, Timbre> = {
  marimba: { attack: 0.004, release: 0.3, overtones: [[1, 1.35, 0.3], [2, 0.1, 0.15], [4, 0.25, 0.05]] },
  pluck: { attack: 0.005, release: 0.25, overtones: [[1, 1.1, 0.42], [2, 0.45, 0.22], [3, 0.2, 0.12], [4, 0.1, 0.07]] },
  bell: { attack: 0.004, release: 0.9, overtones: [[1, 0.9, 0.8], [2, 0.25, 0.5], [3, 0.08, 0.25], [4.2, 0.08, 0.08]] },
  flute: { attack: 0.05, release: 0.12, vibrato: 9, overtones: [[1, 0.62, 2.5], [2, 0.12, 2], [3, 0.04, 1]] },
  reed: { attack: 0.035, release: 0.1, vibrato: 6, overtones: [[1, 0.6, 2], [2, 0.08, 2], [3, 0.19, 1.5], [5, 0.04, 0.8]] },
  // Small speakers cannot play the bass's lowest tone, so its overtones carry it.
  bass: { attack: 0.012, release: 0.12, overtones: [[1, 0.8, 0.7], [2, 0.55, 0.5], [3, 0.25, 0.3], [4, 0.1, 0.2]] },
  drum: { attack: 0.004, release: 0.05, overtones: [[1, 1, 0.06], [1.6, 0.6, 0.04], [2.3, 0.4, 0.025]] },
  woodblock: { attack: 0.002, release: 0.02, overtones: [[1, 0.6, 0.018], [1.5, 0.3, 0.012], [2.7, 0.15, 0.008]] },
};

const TURN = 2 * Math.PI;
const VIBRATO = { hertz: 5, startsAt: 0.15 };
/** A wave keeps one frequency for this many samples. */
const BLOCK = 64;
/** A note has died away to this share of its level before it is faded out. */
const TAIL = 0.03;

/** The wave is the height of a point that spirals inward, which needs no sine or power for each sample. */
function addWave(sound: Float32Array, frequency: number, [, level, decay]: Overtone, timbre: Timbre): void {
  const shrink = Math.exp(-1 / (decay * SAMPLE_RATE));
  let x = level * Math.exp(timbre.attack / decay);
  let y = 0;
  for (let start = 0; start < sound.length; start += BLOCK) {
    const wavering = Math.max(0, (start + BLOCK / 2) / SAMPLE_RATE - VIBRATO.startsAt);
    const cents = (timbre.vibrato ?? 0) * Math.sin(TURN * VIBRATO.hertz * wavering);
    const angle = (TURN * frequency * 2 ** (cents / 1200)) / SAMPLE_RATE;
    const cos = shrink * Math.cos(angle);
    const sin = shrink * Math.sin(angle);
    for (let at = start, end = Math.min(start + BLOCK, sound.length); at < end; at++) {
      sound[at] = (sound[at] ?? 0) + y;
      const nextX = x * cos - y * sin;
      y = x * sin + y * cos;
      x = nextX;
    }
  }
}

function applyEnvelope(sound: Float32Array, seconds: number, { attack, release }: Timbre): void {
  const loudAt = attack * SAMPLE_RATE;
  // Letting go a little early keeps a repeated note apart from the one before.
  const letGoAt = seconds * 0.85 * SAMPLE_RATE;
  const quietAt = (seconds + release * 0.8) * SAMPLE_RATE;
  const dying = TAIL ** (1 / (quietAt - letGoAt));
  for (let at = 0, gain = 1; at < sound.length; at++) {
    if (at >= quietAt) gain = (TAIL * (sound.length - 1 - at)) / (sound.length - quietAt);
    else if (at >= letGoAt) gain *= dying;
    sound[at] = (sound[at] ?? 0) * gain * Math.min(1, at / loudAt);
  }
}

/** One note, held for `seconds`, with its tail. It starts and ends in silence. */
export function renderNote(instrument: Instrument, pitch: number, seconds: number): Float32Array {
  const timbre = TIMBRES[instrument];
  const sound = new Float32Array(Math.ceil((seconds + timbre.release) * SAMPLE_RATE));
  for (const overtone of timbre.overtones) {
    const frequency = hertz(pitch) * overtone[0];
    if (frequency <= HIGHEST_HERTZ) addWave(sound, frequency, overtone, timbre);
  }
  applyEnvelope(sound, seconds, timbre);
  return sound;
}
