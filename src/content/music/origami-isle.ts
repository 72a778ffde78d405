import type { Notation } from '../../rules/music/notation';

/** D major pentatonic. Each phrase climbs, and then folds back on itself. */
export const ORIGAMI_ISLE: Notation = {
  meter: '4/4',
  tempo: 104,
  leads: ['pluck', 'flute'],
  harmony: 'marimba',
  parts: {
    A: {
      chords: 'D | Bm | G | A | D | Bm | Em A | D',
      lead: `
        D5 E5 F#5 . A5 . F#5 E5 | D5 . B4 . B4 - . . | B4 D5 E5 . B5 . A5 F#5 | E5 . A4 . E5 - . .
        D5 E5 F#5 . A5 . B5 A5 | F#5 . D5 E5 F#5 - . . | E5 F#5 E5 B4 A4 B4 E5 . | D5 - - - . . . .`,
      harmony: '1 . 5 . 8 . 5 .',
      bass: '1 - . . 5 - . .',
      drums: 'o . x x . . x .',
    },
    B: {
      chords: 'G | D | Em | Bm | G | D | Em | A',
      lead: `
        B5 - - A5 B5 - D5 - | A5 - - F#5 A5 - D5 - | E5 - F#5 E5 B4 - D5 E5 | F#5 - - - - - . .
        B5 - - A5 B5 - D6 B5 | A5 - F#5 E5 D5 - F#5 - | E5 . B4 . E5 F#5 E5 D5 | E5 - - - A4 - . .`,
      harmony: '1 5 8 5 3 5 8 5',
      bass: '1 - - - 5 - 1 .',
      drums: 'o . . x . x . .',
    },
  },
};
