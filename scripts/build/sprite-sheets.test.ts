import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORLD_PROPS } from '../../src/content/adventure/world-map';
import { REGIONS } from '../../src/content/islands';
import { isFlat } from '../../src/platform/flat-svg';
import { createRandom } from '../../src/rules/random';
import '../../src/testing/regions';
import { sheetNames, spriteFiles } from './sprite-sheets';

const sprites = sheetNames().flatMap((sheet) =>
  spriteFiles(sheet).map(({ name, svg }) => ({ key: `${sheet}/${name}`, svg })),
);
const exists = (key) => sprites.some((sprite) => sprite.key === key);

test('every sprite states its size, and uses no font, style or outside picture', () => {
  const sized = (svg) => /^<svg[^>]* width="\d+" height="\d+" viewBox=/.test(svg);
  const faulty = sprites.filter(({ svg }) => !sized(svg) || /<(text|style|image|script)\b| style=/.test(svg));
  expect(faulty.map(({ key }) => key)).toEqual([]);
});

test('every sprite that the source names exists', () => {
  const key = new RegExp(`['"]((?:${sheetNames().join('|')})/[a-z0-9-]+)['"]`, 'g');
  const named = readdirSync('src', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(`src/${file}`, 'utf8').matchAll(key)].map((match) => match[1]));
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((name) => !exists(name))).toEqual([]);
});

test.each(REGIONS)('$name draws only from its own sheet and the shared one', (region) => {
  const props = [0, 1, 2, 3, 4].flatMap((seed) => region.drawMap(createRandom(seed)).props);
  const cast = [...region.wanderers, region.boss];
  const keys = [
    ...[...props, ...cast, ...region.friends].map(({ sprite }) => sprite),
    ...cast.map(({ hurtSprite }) => hurtSprite),
  ];
  expect(keys.filter((key) => !exists(key) || ![region.id, 'shared'].includes(key.split('/')[0]))).toEqual(
    [],
  );
  expect(new Set(props.map(({ sprite }) => sprite)).size).toBeGreaterThanOrEqual(8);
});

test('the world map’s props can be painted without an image', () => {
  const svgOf = (key) => sprites.find((sprite) => sprite.key === key).svg;
  expect(Object.values(WORLD_PROPS).filter((key) => !isFlat(svgOf(key)))).toEqual([]);
});
