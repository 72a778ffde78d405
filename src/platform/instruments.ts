import type { Instrument } from '../rules/music/score';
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

// prettier-ignore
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

/** One note, held for `seconds`, with its tail. It starts and ends in silence. */
export async function renderNote(
  instrument: Instrument,
  pitch: number,
  seconds: number,
): Promise<Float32Array> {
  const { attack, release, vibrato, overtones } = TIMBRES[instrument];
  const context = new OfflineAudioContext(1, Math.ceil((seconds + release) * SAMPLE_RATE), SAMPLE_RATE);

  const envelope = new GainNode(context);
  envelope.gain.setValueAtTime(0, 0);
  envelope.gain.linearRampToValueAtTime(1, attack);
  // Letting go a little early keeps a repeated note apart from the one before.
  envelope.gain.setValueAtTime(1, seconds * 0.85);
  envelope.gain.exponentialRampToValueAtTime(0.03, seconds + release * 0.8);
  envelope.gain.linearRampToValueAtTime(0, seconds + release);
  envelope.connect(context.destination);

  const waver = vibrato ? createWaver(context, vibrato) : null;
  for (const [multiple, level, decay] of overtones) {
    const frequency = hertz(pitch) * multiple;
    if (frequency > HIGHEST_HERTZ) continue;
    const oscillator = new OscillatorNode(context, { frequency });
    const fading = new GainNode(context, { gain: level });
    fading.gain.setTargetAtTime(0, attack, decay);
    waver?.connect(oscillator.detune);
    oscillator.connect(fading).connect(envelope);
    oscillator.start();
  }
  return (await context.startRendering()).getChannelData(0);
}

function createWaver(context: BaseAudioContext, cents: number): AudioNode {
  const oscillator = new OscillatorNode(context, { frequency: 5 });
  oscillator.start(0.15);
  return oscillator.connect(new GainNode(context, { gain: cents }));
}
