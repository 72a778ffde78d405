import type { Notation } from '../../rules/music/notation';

/** D major. Slow drops of water, with room to think between them. */
export const SHRINE: Notation = {
  meter: '4/4',
  tempo: 84,
  leads: ['bell', 'flute'],
  harmony: 'marimba',
  parts: {
    A: {
      chords: 'D | Bm | G | A | D | F#m | G A | D',
      lead: `
        A4 - D5 E5 F#5 - - . | F#5 - E5 - D5 - B4 - | B4 - D5 E5 G5 - - F#5 | E5 - - - - - . .
        A4 - D5 E5 F#5 - A5 - | A5 - F#5 E5 C#5 - - . | B4 - D5 - E5 - C#5 - | D5 - - - - - . .`,
      harmony: '1 . 5 . 8 . 5 .',
      bass: '1 - - - - - . .',
      drums: 'o . . . . . . .',
    },
    B: {
      chords: 'G | D | Em | Bm | G | D | Em | A',
      lead: `
        B5 - - A5 G5 - D5 - | A5 - - G5 F#5 - D5 - | G5 - - F#5 E5 - B4 - | D5 - - - F#5 - . .
        G5 - D5 - B4 - D5 E5 | F#5 - D5 - A4 - - . | G4 - B4 - E5 - - D5 | C#5 - - - E5 - . .`,
      harmony: '1 . 3 5 . 8 5 .',
      bass: '1 - - - 5 - - .',
      drums: 'o . . . . . x .',
    },
  },
};
