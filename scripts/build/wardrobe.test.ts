// Clothes go onto the sprites as the build writes them, so these tests read the built sheets.
import { expect, test } from 'vitest';
import { THINGS } from '../../src/content/village/things';
import { dress, POSES, type Pose } from '../../src/content/wardrobe/dress';
import { WEARABLES } from '../../src/content/wardrobe/wearables';
import { joinSheet } from './sprite-sheets';

const sprites = new Map(
  ['shared', 'wardrobe'].flatMap((sheet) =>
    joinSheet(sheet)
      .split('\n')
      .slice(1, -1)
      .map((svg) => [`${sheet}/${/id="(.*?)"/.exec(svg)[1]}`, svg]),
  ),
);
const poses = Object.keys(POSES) as Pose[];
const inClothes = (pose: Pose, wearing = {}) => dress(pose, wearing, (key) => sprites.get(key));

test('every picture of Mimi can be dressed', () => {
  expect([...sprites.keys()].filter((key) => key.startsWith('shared/mimi')).sort()).toEqual(
    [...poses].sort(),
  );
});

test('24 things cost 3,000 shells, and share no id with each other or the village’s things', () => {
  expect([WEARABLES.length, WEARABLES.reduce((sum, { price }) => sum + price, 0)]).toEqual([24, 3000]);
  expect(new Set([...WEARABLES, ...THINGS].map(({ id }) => id)).size).toBe(24 + THINGS.length);
});

test('each thing shows on every pose, but for three that her head hides from behind', () => {
  const hidden = WEARABLES.flatMap(({ id, part }) =>
    poses
      .filter((pose) => inClothes(pose, { [part]: id }) === inClothes(pose))
      .map((pose) => `${id} ${POSES[pose][0]}`),
  );
  expect([...new Set(hidden)]).toEqual([
    'wear-round-glasses rear',
    'wear-mustache rear',
    'wear-star-glasses rear',
  ]);
});

test.each(poses)('on %s a bow tie takes the place of the bandanna, and a hat leaves it', (pose) => {
  expect(inClothes(pose, { head: 'wear-chef-hat' })).toContain('#22b3a6');
  expect(inClothes(pose, { neck: 'wear-bow-tie' })).not.toMatch(/#22b3a6|stroke="#ffd54a"/);
});

test('a thing that this version has no drawing of is left off', () => {
  expect(inClothes('shared/mimi', { neck: 'wear-medal', tail: 'wear-cape' })).toBe(inClothes('shared/mimi'));
});
