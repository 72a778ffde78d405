import type { Point } from '../../point';
import { sum } from '../../questions/whole-numbers';
import type { Piece } from '../puzzle';
import { areaOf, cornersBy, holds, isSoil, stretch, wholeOf, type Field, type Rect } from './field';

export interface Bed extends Rect {
  /** Its place among the field's sacks. */
  sack: number | null;
}

export interface Plan {
  beds: Bed[];
  /** The first corner of the next bed. Inside a bed, it is the corner that stays while that bed is redrawn. */
  stake: Point | null;
  /** The sack that waits for a bed. */
  hand: number | null;
  /** The bed that takes the next sack, and that the rake clears. */
  chosen: number | null;
}

export const EMPTY_PLAN: Plan = { beds: [], stake: null, hand: null, chosen: null };

export const squarePiece = ({ x, y }: Point): Piece => `square-${x}-${y}`;
export const sackPiece = (sack: number): Piece => `sack-${sack}`;
/** A drag begins with one of these two, which mean the same whatever was pressed before. */
export const stakePiece = ({ x, y }: Point): Piece => `stake-${x}-${y}`;
export const carryPiece = (sack: number): Piece => `carry-${sack}`;
export const RAKE: Piece = 'rake';

export const bedAt = ({ beds }: Plan, square: Point) => beds.findIndex((bed) => holds(bed, square));

export const bareSquares = (field: Field, { beds }: Plan) =>
  areaOf(field) - sum([...beds, field.pond ?? { w: 0, h: 0 }].map(areaOf));

/** The bed that a stake and a second corner would make. */
export function outline(field: Field, { beds }: Plan, stake: Point, corner: Point): Rect {
  const others = beds.filter((bed) => !holds(bed, stake));
  return stretch(stake, corner, field.pond ? [...others, field.pond] : others);
}

/** Puts a sack in a bed, or with -1 back on the shelf. */
const give = ({ beds }: Plan, sack: number, to: number): Plan => ({
  ...EMPTY_PLAN,
  beds: beds.map((bed, at) =>
    at === to ? { ...bed, sack } : bed.sack === sack ? { ...bed, sack: null } : bed,
  ),
});

function draw(field: Field, plan: Plan, stake: Point, corner: Point): Plan {
  const redrawn = bedAt(plan, stake);
  const at = redrawn < 0 ? plan.beds.length : redrawn;
  const beds = [...plan.beds];
  const sack = beds[at]?.sack ?? null;
  beds[at] = { ...outline(field, plan, stake, corner), sack };
  const drawn = { ...EMPTY_PLAN, beds, chosen: sack === null ? at : null };
  return plan.hand === null ? drawn : give(drawn, plan.hand, at);
}

function pressSquare(field: Field, plan: Plan, square: Point): Plan {
  if (!holds(wholeOf(field), square)) return plan;
  if (plan.stake) return draw(field, plan, plan.stake, square);
  const at = bedAt(plan, square);
  const bed = plan.beds[at];
  if (!bed) return isSoil(field, square) ? { ...plan, stake: square, chosen: null } : plan;
  if (plan.hand !== null) return give(plan, plan.hand, at);
  if (plan.chosen !== at) return { ...plan, chosen: at };
  const [near, far] = cornersBy(bed, square);
  return near.x === square.x && near.y === square.y ? { ...plan, stake: far } : plan;
}

const carry = (plan: Plan, sack: number): Plan => ({ ...give(plan, sack, -1), hand: sack });

function pressSack(plan: Plan, sack: number): Plan {
  const lies = plan.beds.findIndex((bed) => bed.sack === sack);
  if (plan.chosen !== null && plan.chosen !== lies) return give(plan, sack, plan.chosen);
  if (lies >= 0) return { ...give(plan, sack, -1), chosen: lies };
  return { ...plan, hand: plan.hand === sack ? null : sack };
}

/** Pulls up a stake, or else clears the chosen bed, or else the last. */
function rake(plan: Plan): Plan {
  if (plan.stake && plan.chosen === null) return { ...plan, stake: null };
  const cleared = plan.chosen ?? plan.beds.length - 1;
  if (cleared < 0) return plan;
  return { ...EMPTY_PLAN, hand: plan.hand, beds: plan.beds.filter((_, at) => at !== cleared) };
}

export function press(field: Field, plan: Plan, piece: Piece): Plan {
  if (piece === RAKE) return rake(plan);
  const [, kind, first, second] = /^(\w+)-(\d+)(?:-(\d+))?$/.exec(piece) ?? [];
  const square = { x: Number(first), y: Number(second) };
  const sack = Number(first);
  if (kind === 'square') return pressSquare(field, plan, square);
  if (kind === 'stake' && isSoil(field, square)) return { ...plan, stake: square, chosen: null };
  if (kind === 'sack' && sack in field.sacks) return pressSack(plan, sack);
  if (kind === 'carry' && sack in field.sacks) return carry(plan, sack);
  return plan;
}

export const isReady = (field: Field, plan: Plan) =>
  bareSquares(field, plan) === 0 && plan.beds.every(({ sack }) => sack !== null);
