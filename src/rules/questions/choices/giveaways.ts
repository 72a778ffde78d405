import type { Look } from './look';

type Four<T> = readonly [T, T, T, T];
type Likeness = (a: Look, b: Look) => number;

const CHANCE = 1 / 4;

/** A guesser may tap the choice with the most, or the least, of any of these. */
const TRAITS: readonly ((look: Look) => number)[] = [
  (look) => look.text.length,
  (look) => look.roundness,
  (look) => look.last % 2,
  (look) => Number(look.canBeReduced),
];

/** Or the choice that is most, or least, like the other three in any of these ways. */
const LIKENESSES: readonly Likeness[] = [
  (a, b) => Number(a.text.length === b.text.length),
  (a, b) => Number(a.last % 2 === b.last % 2),
  (a, b) => Number(a.last % 10 === b.last % 10),
  (a, b) => Number(a.digits[0] === b.digits[0]),
  (a, b) => Number(a.first === b.first) + Number(a.last === b.last),
  (a, b) => Number(a.size < 0 === b.size < 0) + Number(a.size === -b.size),
  (a, b) => Number(Math.abs(a.size - b.size) === 1),
  digitsInSamePlace,
  digitsInCommon,
];

function digitsInSamePlace({ digits: a }: Look, { digits: b }: Look): number {
  let same = 0;
  for (let i = 1; i <= a.length && i <= b.length; i++) {
    if (a.charCodeAt(a.length - i) === b.charCodeAt(b.length - i)) same++;
  }
  return same;
}

function digitsInCommon(a: Look, b: Look): number {
  let common = 0;
  for (let bits = a.digitsUsed & b.digitsUsed; bits > 0; bits >>= 1) common += bits & 1;
  return common;
}

/** How much better than chance it is to tap the top score, when the first score is the answer's. */
function edge(answer: number, b: number, c: number, d: number): number {
  if (b > answer || c > answer || d > answer) return -CHANCE;
  return 1 / (1 + Number(b === answer) + Number(c === answer) + Number(d === answer)) - CHANCE;
}

/** For four choices, the answer first: how much better than chance each blind trick does. */
export function giveaways(looks: Four<Look>): number[] {
  const [a, b, c, d] = looks;
  const edges: number[] = [];
  const mostAndLeast = (w: number, x: number, y: number, z: number) =>
    edges.push(edge(w, x, y, z), edge(-w, -x, -y, -z));

  for (const trait of TRAITS) mostAndLeast(trait(a), trait(b), trait(c), trait(d));
  for (const like of LIKENESSES) {
    const ab = like(a, b);
    const ac = like(a, c);
    const ad = like(a, d);
    const bc = like(b, c);
    const bd = like(b, d);
    const cd = like(c, d);
    mostAndLeast(ab + ac + ad, ab + bc + bd, ac + bc + cd, ad + bd + cd);
  }

  const mean = (a.size + b.size + c.size + d.size) / 4;
  const fromMean = (look: Look) => Math.abs(look.size - mean);
  mostAndLeast(fromMean(a), fromMean(b), fromMean(c), fromMean(d));

  const gaps = looks.map((look) => gapsAround(look, looks));
  const [w = 0, x = 0, y = 0, z = 0] = gaps.map(({ below, above }) => Math.min(below, above));
  mostAndLeast(w, x, y, z);
  for (const side of ['below', 'above'] as const) {
    const [p = 0, q = 0, r = 0, s = 0] = gaps.map((gap) => -gap[side]);
    edges.push(edge(p, q, r, s));
  }

  const rank = Number(b.size < a.size) + Number(c.size < a.size) + Number(d.size < a.size);
  for (let guess = 0; guess < 4; guess++) edges.push(Number(guess === rank) - CHANCE);
  return edges;
}

function gapsAround({ size }: Look, looks: Four<Look>) {
  let below = Infinity;
  let above = Infinity;
  for (const other of looks) {
    if (other.size < size) below = Math.min(below, size - other.size);
    if (other.size > size) above = Math.min(above, other.size - size);
  }
  return { below, above };
}
