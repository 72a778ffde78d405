import { describe, expect, test } from 'vitest';
import { EIGHTHS_IN_BAR, VOICES } from '../../rules/music/notation';
import { barsOf, parseTune } from '../../rules/music/parse-tune';
import { chordPitches } from '../../rules/music/pitches';
import { REGIONS } from '../islands';
import { TUNES } from '.';

const STRONG_EIGHTHS = { '4/4': [0, 4], '3/4': [0], '6/8': [0, 3] };

test('every region has a tune', () => {
  for (const { id } of REGIONS) expect(TUNES).toHaveProperty([id]);
});

describe.each(Object.entries(TUNES))('%s', (name, notation) => {
  const barLength = EIGHTHS_IN_BAR[notation.meter];
  const chords = Object.values(notation.parts).flatMap((part) => barsOf(part.chords));

  test('its bars add up, and every voice plays from the first bar to the last', () => {
    const { eighths, notes } = parseTune(name, notation);
    const barCount = chords.length * notation.leads.length;
    expect(chords.length).toBeGreaterThanOrEqual(16);
    expect(eighths).toBe(barCount * barLength);
    for (const voice of VOICES) {
      const bars = notes.filter((note) => note.voice === voice).map(({ at }) => Math.floor(at / barLength));
      expect(new Set(bars).size, voice).toBe(barCount);
    }
  });

  test('on strong beats the melody is a note of the chord', () => {
    const melody = parseTune(name, notation).notes.filter(({ voice }) => voice === 'lead');
    const clashes = chords.flatMap((bar, index) =>
      STRONG_EIGHTHS[notation.meter].flatMap((step) => {
        const now = index * barLength + step;
        const note = melody.find(({ at, length }) => at <= now && now < at + length);
        const chord = step === 0 ? bar[0] : bar.at(-1);
        const fits = !note || chordPitches(chord, 0).some((pitch) => pitch % 12 === note.pitch % 12);
        return fits ? [] : [`bar ${index + 1} against ${chord}`];
      }),
    );
    expect(clashes).toEqual([]);
  });
});
