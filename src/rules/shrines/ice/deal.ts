import { dividedBy, simplest } from '../../questions/arithmetic';
import { sizeOf, type Value } from '../../questions/value';
import { leastCommonMultiple, range } from '../../questions/whole-numbers';
import type { Random } from '../../random';
import { LEVELS, type Deal } from '../puzzle';
import { itemAt } from './item-at';
import { LESSONS, RECIPES, type Recipe } from './levels';
import { chiselPiece, sledPiece, valueOf, type Block, type Length, type Plan, type Room } from './room';
import { looseBlocks, pilesOf, rowsOf, type Row } from './rows';
import { lengthOf } from './run';

const RACK = 5;
const SPARES = [2, 3, 4, 5, 6, 8, 9, 10];
/** Any cut with these leaves a short decimal. */
const DECIMAL_SPARES = [2, 4, 5, 10];
const FINEST = 24;

const loosePiles = (rows: Row[]) => pilesOf(rows, looseBlocks(rows));

function markOf(length: Value, { marks }: Recipe, random: Random): Length {
  const { numerator, denominator } = marks === 'as cut' || marks === 'finer' ? length : simplest(length);
  const finer = marks === 'finer' ? random.int(2, Math.floor(12 / denominator)) : 1;
  return [numerator * finer, denominator * finer];
}

function areFair(gaps: Length[], { marks }: Recipe): boolean {
  const sizes = gaps.map((gap) => sizeOf(valueOf(gap)));
  if (new Set(sizes).size < sizes.length || sizes.some(Number.isInteger)) return false;
  if (marks === 'mixed') return sizes.some((size) => size > 1);
  return marks === 'decimals' || gaps.every(([, bottom]) => bottom <= FINEST);
}

/** Whether `cuts` of the chisels, one inside another, would cut the plank into a multiple of `parts`. */
const canCut = (chisels: number[], cuts: number, parts: number, made = 1): boolean =>
  cuts === 0
    ? made % parts === 0
    : chisels.some((chisel, at) => canCut(chisels.slice(at + 1), cuts - 1, parts, made * chisel));

/** Whether the room could be solved with a cut to spare, or by copying the numbers from its signs. */
function isTooEasy({ plank, chisels, cuts, gaps }: Room, { marks }: Recipe): boolean {
  const parts = gaps.map((gap) => dividedBy(valueOf(gap), valueOf(plank)).denominator);
  if (canCut(chisels, cuts - 1, parts.reduce(leastCommonMultiple))) return true;
  const isPlain = marks !== 'as cut' && plank[0] === plank[1];
  return isPlain && chisels.some((chisel) => gaps.every(([, bottom]) => bottom === chisel));
}

/** Cuts a plank and shares out some of its blocks. Their lengths are the gaps, so the room needs no search. */
function attempt(recipe: Recipe, rack: number, random: Random): Deal<Room> | null {
  const [plank, ...chisels] = random.pick(recipe.starts);
  const cuts: Plan['cuts'] = [];
  for (const chisel of chisels.keys()) {
    const { blocks } = random.pick(loosePiles(rowsOf({ plank, chisels }, cuts)));
    cuts.push({ chisel, block: itemAt(blocks, -1) });
  }
  const rows = rowsOf({ plank, chisels }, cuts);
  // Each pile is drawn as often as it has blocks, and gives them from the left, as a child would take them.
  const draws = random.shuffle(loosePiles(rows).flatMap(({ blocks }) => blocks.map(() => blocks)));
  const count = random.int(recipe.gaps, recipe.most);
  if (count > draws.length) return null;

  const orders = range(1, recipe.gaps).map((): Block[][] => []);
  draws.slice(0, count).forEach((pile, at) => (orders[at] ?? random.pick(orders)).push(pile));
  const sleds = orders.map((piles) => piles.flatMap((pile) => pile.splice(0, 1)));
  const gaps = sleds.map((cargo) => markOf(lengthOf(pilesOf(rows, cargo)), recipe, random));
  const room = { plank, chisels, cuts: cuts.length, gaps, decimals: recipe.marks === 'decimals' };
  if (!areFair(gaps, recipe) || isTooEasy(room, recipe)) return null;

  const pool = room.decimals ? DECIMAL_SPARES : SPARES;
  const spares = room.cuts > 1 ? [...pool, ...pool] : pool;
  for (const spare of random.shuffle(spares)) {
    const more = [...room.chisels, spare];
    const alike = more.filter((chisel) => chisel === spare).length;
    if (more.length <= rack && alike <= room.cuts && !isTooEasy({ ...room, chisels: more }, recipe))
      room.chisels = more;
  }
  const order = random.shuffle([...room.chisels.keys()]);
  return {
    room: { ...room, chisels: order.map((index) => itemAt(room.chisels, index)) },
    solution: [
      ...cuts.flatMap(({ chisel, block }) => [chiselPiece(order.indexOf(chisel)), block]),
      ...sleds.flatMap((cargo, gap) => [
        ...pilesOf(rows, cargo).flatMap(({ blocks }) => blocks),
        sledPiece(gap),
      ]),
    ],
  };
}

function dealFrom(recipe: Recipe, rack: number, random: Random): Deal<Room> {
  for (;;) {
    const made = attempt(recipe, rack, random);
    if (made) return made;
  }
}

export const deal = (level: number, random: Random) => dealFrom(itemAt(RECIPES, level - 1), RACK, random);

export const lesson = (level: number, random: Random) =>
  dealFrom(itemAt(LESSONS, Math.floor(((level - 1) * LESSONS.length) / LEVELS)), 0, random);
