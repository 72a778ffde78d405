// Makes a room from its way to the door, then adds cards and pads that tempt but open no other way.
import type { Random } from '../../random';
import type { Deal } from '../puzzle';
import { cardPiece } from './pieces';
import { LESSONS, RECIPES, span, type Recipe } from './recipes';
import { isDry, isSameCard, type Stream } from './stream';

const MOST_TRIES = 2000;

const rising = (numbers: number[]) => [...numbers].sort((a, b) => a - b);
const bothWays = (jumps: number[]) => jumps.flatMap((jump) => [jump, -jump]);
const sum = (jumps: number[]) => jumps.reduce((total, jump) => total + jump, 0);
const stopsOf = (start: number, jumps: number[]) => jumps.map((_, at) => start + sum(jumps.slice(0, at + 1)));

function roomOf({ last, twoWay }: Recipe, start: number, jumps: number[], spares: number[]): Stream {
  const cards = [...jumps, ...spares];
  return {
    last,
    start,
    door: start + sum(jumps),
    pads: rising(stopsOf(start, jumps).slice(0, -1)),
    cards: rising([...new Set(twoWay ? bothWays(cards) : cards)]),
    twoWay,
    slots: jumps.length,
  };
}

/** It counts ways that leave a slot empty too, since a child who found one could not try it. */
function countWays(room: Stream, at = room.start, cards = room.cards, slots = room.slots): number {
  if (at === room.door) return 1;
  if (slots === 0 || !isDry(room, at)) return 0;
  const without = (jump: number) => cards.filter((card) => !isSameCard(room, jump, card));
  return sum(cards.map((jump) => countWays(room, at + jump, without(jump), slots - 1)));
}

/** Two more pairs with the same total, so that the pads decide which pair it is, and in which order. */
function rivalPairs({ sizes }: Recipe, jumps: number[], random: Random): number[] {
  const free = bothWays(sizes).filter((card) => !jumps.includes(card));
  const pairs = free.map((card) => [card, sum(jumps) - card] as const);
  const usable = pairs.filter(([one, other]) => one < other && free.includes(other));
  return random.shuffle(usable).slice(0, 2).flat();
}

function sparesFor(recipe: Recipe, jumps: number[], random: Random): number[] | null {
  const { sizes, ways, spares, twoWay } = recipe;
  if (jumps.length === 1) return ways === '+' ? span(1, 1 + spares) : bothWays(sizes);
  const rivals = jumps.length === 2 ? rivalPairs(recipe, jumps, random) : [];
  if (jumps.length === 2 && rivals.length < 4) return null;
  const slips = jumps.flatMap((jump) => [jump + 1, jump - 1, jump + 10, jump - 10, -jump]);
  const offered = [...rivals, ...random.shuffle(slips), ...random.shuffle(bothWays(sizes))];
  const faceOf = (card: number) => (twoWay ? Math.abs(card) : card);
  return [...new Set(offered.map(faceOf))]
    .filter((card) => sizes.includes(Math.abs(card)) && !jumps.map(faceOf).includes(card))
    .slice(0, spares);
}

/** Each lies one card from the start, the door or a pad, so it looks like part of the way. */
function withDecoy(room: Stream, from: number[], random: Random): Stream | undefined {
  const places = from.flatMap((at) => room.cards.map((jump) => (at === room.door ? at - jump : at + jump)));
  return random
    .shuffle(places.filter((at) => at >= 0 && at <= room.last && !isDry(room, at)))
    .map((at) => ({ ...room, pads: rising([...room.pads, at]) }))
    .find((tempting) => countWays(tempting) === 1);
}

function attempt(recipe: Recipe, random: Random): Deal<Stream> | null {
  const sizes = random.shuffle(recipe.sizes);
  const jumps = random
    .shuffle([...recipe.ways])
    .map((way, at) => (sizes[at] ?? 0) * (way === '+' || (way === '±' && random.chance(0.5)) ? 1 : -1));
  const offsets = [0, ...stopsOf(0, jumps)];
  const [lowest, highest] = [0 - Math.min(...offsets), recipe.last - Math.max(...offsets)];
  const spares = sparesFor(recipe, jumps, random);
  if (!spares || lowest > highest || new Set(offsets).size < offsets.length) return null;

  let room: Stream | undefined = roomOf(recipe, random.int(lowest, highest), jumps, spares);
  if (countWays(room) !== 1) return null;
  for (let decoy = 0; room && decoy < recipe.decoys; decoy++) {
    const ends: number[] = [room.start, room.door];
    room = withDecoy(room, decoy < 2 ? ends.slice(0, decoy + 1) : [...ends, ...room.pads], random);
  }
  return room ? { room, solution: jumps.map(cardPiece) } : null;
}

function recipeAt(level: number): Recipe {
  const recipe = RECIPES[level - 1];
  if (!recipe) throw new Error(`Hop Stones has no level ${level}.`);
  return recipe;
}

export function deal(level: number, random: Random): Deal<Stream> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const dealt = attempt(recipeAt(level), random);
    if (dealt) return dealt;
  }
  throw new Error(`No room fits the recipe of level ${level} of Hop Stones.`);
}

export function lesson(level: number): Deal<Stream> {
  const taught = LESSONS[level];
  if (!taught) throw new Error(`No idea of Hop Stones begins at level ${level}.`);
  const { start, jumps, spares } = taught;
  return { room: roomOf(recipeAt(level), start, jumps, spares), solution: jumps.map(cardPiece) };
}
