import type { Notation } from '../../rules/music/notation';

/** G major. A sailors' jig, over a ticking clock. */
export const CLOCKWORK_HARBOR: Notation = {
  meter: '6/8',
  tempo: 132,
  leads: ['reed', 'bell'],
  harmony: 'pluck',
  parts: {
    A: {
      chords: 'G | G | C | G | Em | Am | D | G',
      lead: `
        G4 - B4 D5 - B4 | G5 - D5 B4 - . | C5 D5 E5 G5 - E5 | D5 - - B4 - .
        E5 - G5 B4 - E5 | C5 - E5 A4 B4 C5 | D5 E5 D5 F#5 - A5 | G5 - - . . .`,
      harmony: '. 3+5 . . 3+5 .',
      bass: '1 - . 5 - .',
      drums: 'x . . o . .',
    },
    B: {
      chords: 'C | G | Am | Em | C | G | D | D',
      lead: `
        E5 - . C5 - . | D5 - . G4 - . | A4 C5 E5 A5 - G5 | G5 - E5 B4 - .
        G5 - . E5 - . | B5 - . G5 - D5 | F#5 G5 A5 D5 - E5 | F#5 - D5 A4 - .`,
      harmony: '1 5 8 1 5 3',
      bass: '1 - - 5 - .',
      drums: 'x . x o . .',
    },
  },
};
