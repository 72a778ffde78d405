// Everything that a skill file needs, in one import.
export type { Random } from '../random';
export { asDecimal, dividedBy, minus, plus, simplest, times } from './arithmetic';
export { defineSkill } from './define-skill';
export { type Draft, mistake, type Mistakes } from './draft';
export { drawPair, drawRank, drawUntil } from './draw';
export type { Figure } from './figure';
export { capitalize, count, formatNumber, operand, say } from './format';
export type { Level } from './question';
export {
  type Amount,
  decimal,
  fraction,
  mixed,
  percent,
  ratio,
  sizeOf,
  type Value,
  whole,
  withRemainder,
} from './value';
export { digitAt, greatestCommonFactor, leastCommonMultiple, range, roundTo, sum } from './whole-numbers';
