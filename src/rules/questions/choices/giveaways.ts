import type { Look } from './look';

type Four<T> = readonly [T, T, T, T];
type Likeness = (a: Look, b: Look) => number;

const CHANCE = 1 / 4;
const TIE_BREAK = 1e-7;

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
  (a, b) => Number(Math.abs(a.size - b.size) === 10),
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

  const gap = (look: Look) => gapToNearest(look, looks);
  const [w, x, y, z] = [gap(a), gap(b), gap(c), gap(d)];
  mostAndLeast(w, x, y, z);
  // The larger, or the smaller, of the closest pair.
  mostAndLeast(
    w + a.size * TIE_BREAK,
    x + b.size * TIE_BREAK,
    y + c.size * TIE_BREAK,
    z + d.size * TIE_BREAK,
  );
  mostAndLeast(
    w - a.size * TIE_BREAK,
    x - b.size * TIE_BREAK,
    y - c.size * TIE_BREAK,
    z - d.size * TIE_BREAK,
  );

  const rank = Number(b.size < a.size) + Number(c.size < a.size) + Number(d.size < a.size);
  for (let guess = 0; guess < 4; guess++) edges.push(Number(guess === rank) - CHANCE);
  return edges;
}

function gapToNearest(look: Look, looks: Four<Look>): number {
  let gap = Infinity;
  for (const other of looks) if (other !== look) gap = Math.min(gap, Math.abs(other.size - look.size));
  return gap;
}
