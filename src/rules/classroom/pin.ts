export const PIN_LENGTH = 4;
export const PIN_WAIT_HOURS = 24;

const SQUARES = [
  ['one hundred twenty-one', 11],
  ['one hundred forty-four', 12],
  ['one hundred sixty-nine', 13],
  ['two hundred twenty-five', 15],
  ['four hundred', 20],
  ['six hundred twenty-five', 25],
  ['nine hundred', 30],
] as const;

/** Square roots come in grade 8, after everything that the game teaches. Each `turn` gives the next question. */
export function questionForAdults(turn: number): { question: string; answer: string } {
  const [square, root] = SQUARES[turn % SQUARES.length] ?? SQUARES[0];
  return { question: `What is the square root of ${square}?`, answer: String(root) };
}
