import type { Notation } from '../../rules/music/notation';

/** F Lydian. A music box waltzes under the stars. */
export const STARLIGHT_OBSERVATORY: Notation = {
  meter: '3/4',
  tempo: 92,
  leads: ['bell', 'flute'],
  harmony: 'pluck',
  parts: {
    A: {
      chords: 'F | G | F | G | Am | Em | G | C',
      lead: `
        A4 - C5 - F5 - | B5 - - - G5 - | A5 - F5 - C5 - | D5 - - - . .
        C5 - E5 - A5 - | B5 - - A5 G5 - | D5 - G5 - B4 - | C5 - - - . .`,
      harmony: '1 5 8 5 3 5',
      bass: '1 - - - - .',
      drums: 'o . . . . .',
    },
    B: {
      chords: 'Dm | Am | F | C | Dm | Em | G | F',
      lead: `
        F5 - - E5 D5 - | E5 - A5 - C6 - | A5 - - G5 F5 - | G5 - - - E5 -
        F5 E5 D5 - A5 - | G5 F5 E5 - B5 - | D6 - B5 - G5 - | A5 - - - . .`,
      harmony: '1 . 3+5 . 5+8 .',
      bass: '1 - - - 5 -',
      drums: 'o . . . x .',
    },
  },
};
