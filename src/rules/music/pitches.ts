const LETTERS = 'C D EF G A B';

/** Semitones above C, for a name that starts with a letter and perhaps a sharp or a flat. */
const aboveC = (name: string) =>
  LETTERS.indexOf(name.charAt(0)) + Number(name[1] === '#') - Number(name[1] === 'b');

export function pitchOf(name: string): number | undefined {
  return /^[A-G][#b]?\d$/.test(name) ? aboveC(name) + 12 * (Number(name.at(-1)) + 1) : undefined;
}

/** The root, third, fifth and top (the seventh, or else the octave), with the root in the octave from `lowest`. */
export function chordPitches(name: string, lowest: number): number[] | undefined {
  if (!/^[A-G][#b]?m?7?$/.test(name)) return undefined;
  const root = lowest + ((aboveC(name) - (lowest % 12) + 24) % 12);
  return [0, name.includes('m') ? 3 : 4, 7, name.endsWith('7') ? 10 : 12].map((step) => root + step);
}
