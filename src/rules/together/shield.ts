// A shield bears one number, and breaks when a part from each child makes it.
import type { Random } from '../random';

/** The child who opened the game, and the one who joined. */
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** One for each seat. */
export type Both<T> = [T, T];

export interface Shield {
  whole: number;
  /** Each card of one hand makes the whole with exactly one card of the other, so either child can go first. */
  hands: Both<number[]>;
  /** A child gets their hand with a right answer, which also means that it never interrupts a question. */
  earned: Both<boolean>;
  parts: Both<number | null>;
}

const CARDS = 4;

/** By grade: what the whole may be, and what its parts are multiples of. The last serves every grade above. */
const NUMBERS = [
  { wholes: [5, 6, 7], step: 1 },
  { wholes: [8, 9, 10], step: 1 },
  { wholes: [12, 15, 20], step: 1 },
  { wholes: [50, 60, 100], step: 5 },
  { wholes: [75, 90, 100], step: 1 },
  { wholes: [500, 750, 1000], step: 5 },
] as const;

export function dealShield(grade: number, random: Random): Shield {
  const { wholes, step } =
    NUMBERS[Math.max(0, Math.min(Math.floor(grade), NUMBERS.length - 1))] ?? NUMBERS[0];
  const whole = random.pick<number>(wholes);
  // Neither part is a crumb.
  const fair = Array.from({ length: whole / step }, (_, at) => at * step).filter(
    (part) => Math.min(part, whole - part) >= whole / 6,
  );
  const hand = random.shuffle(fair).slice(0, CARDS);
  const rising = (cards: number[]) => cards.sort((a, b) => a - b);
  return {
    whole,
    hands: [rising(hand), rising(hand.map((part) => whole - part))],
    earned: [false, false],
    parts: [null, null],
  };
}

export const isUp = (shield: Shield | null): shield is Shield => shield?.parts.includes(null) ?? false;

export const owesPart = (shield: Shield | null, seat: Seat) =>
  shield !== null && shield.earned[seat] && shield.parts[seat] === null;

/** By how much a card would overshoot the whole. Any card fits as the first part. */
export function excessOf({ whole, parts }: Shield, seat: Seat, card: number): number {
  const other = parts[otherSeat(seat)];
  return other === null ? 0 : other + card - whole;
}
