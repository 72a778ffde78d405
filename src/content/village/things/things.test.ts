import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHELVES } from '../../../rules/village/thing';
import { plain } from '../../../rules/words/show';
import type { Thing } from '../thing';
import { THINGS } from '.';

const TILE = 80;

const svgOf = (sprite: string) => readFileSync(`assets/${sprite}.svg`, 'utf8');
const sizeOf = (sprite: string) =>
  ['width', 'height'].map((side) => Number(new RegExp(` ${side}="(\\d+)"`).exec(svgOf(sprite))?.[1]));
const picturesOf = ({ sprite, reaction }: Thing) => (reaction?.sprite ? [sprite, reaction.sprite] : [sprite]);
const idsWhere = (holds: (thing: Thing) => unknown) => THINGS.filter(holds).map(({ id }) => id);
const repeated = (values: string[]) => values.filter((value, at) => values.indexOf(value) !== at);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

test('there are at least 100 things, and no shelf is bare', () => {
  expect(THINGS.length).toBeGreaterThanOrEqual(100);
  expect(SHELVES.filter((name) => idsWhere(({ shelf }) => shelf === name).length < 12)).toEqual([]);
});

test('each thing has an id and a name of its own, and no outfit’s id', () => {
  expect(repeated(THINGS.map(({ id }) => id))).toEqual([]);
  expect(repeated(THINGS.map(({ name }) => plain(name)))).toEqual([]);
  expect(idsWhere(({ id }) => id.startsWith('wear-'))).toEqual([]);
});

test('no thing is another with a new color', () => {
  const shapesOf = ({ sprite }: Thing) => svgOf(sprite).replace(/ (fill|stroke)="[^"]*"/g, '');
  expect(repeated(THINGS.map(shapesOf))).toEqual([]);
});

test('the sheet holds the things’ pictures and no others', () => {
  const files = readdirSync('assets/things').map((file) => `things/${file.replace('.svg', '')}`);
  expect(files.sort()).toEqual(THINGS.flatMap(picturesOf).sort());
});

test('a picture covers its footprint, and a standing one rises at most three tiles above it', () => {
  const fits = ({ sprite, layer, footprint: [across, down] }: Thing) => {
    const [width, height = 0] = sizeOf(sprite);
    const rise = height - down * TILE;
    return width === across * TILE && rise >= 0 && rise <= (layer === 'ground' ? 0 : 3 * TILE);
  };
  expect(idsWhere((thing) => !fits(thing))).toEqual([]);
  expect(idsWhere(({ footprint }) => Math.max(...footprint) > 3)).toEqual([]);
});

test('every standing piece fits on half of the largest plot', () => {
  const standing = THINGS.filter(({ layer }) => layer === 'standing');
  const tiles = standing.map(({ footprint: [across, down], pieces = 1 }) => across * down * pieces);
  expect(sum(tiles)).toBeLessThan(230);
});

test('prices are plain, start within a first lesson’s reach and last a year', () => {
  expect(idsWhere(({ price }) => price % 5 !== 0 || price < 10 || price > 400)).toEqual([]);
  expect(idsWhere(({ price }) => price <= 30).length).toBeGreaterThanOrEqual(8);
  const total = sum(THINGS.map(({ price }) => price));
  expect(total).toBeGreaterThan(10_000);
  expect(total).toBeLessThan(12_000);
});

test('at least 40 things change their picture, and every reaction shows with the sound off', () => {
  expect(idsWhere(({ reaction }) => reaction?.sprite).length).toBeGreaterThanOrEqual(40);
  const unseen = ({ reaction: does }: Thing) =>
    does && !(does.sprite ?? does.move ?? does.sparkle ?? does.words);
  expect(idsWhere(unseen)).toEqual([]);
});

test('a second picture is as large as the first, and differs from it', () => {
  for (const [first, second] of THINGS.map(picturesOf)) {
    if (!first || !second) continue;
    expect(sizeOf(second), second).toEqual(sizeOf(first));
    expect(svgOf(second), second).not.toBe(svgOf(first));
  }
});
