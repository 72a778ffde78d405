import { expect, test } from 'vitest';
import { ALGEBRA } from '../skills/algebra';
import { ANGLES } from '../skills/angles';
import { AREA } from '../skills/area';
import { CHANCE } from '../skills/chance';
import { COORDINATES } from '../skills/coordinates';
import { EQUATIONS } from '../skills/equations';
import { FIRST_FRACTIONS } from '../skills/first-fractions';
import { GRAPHS } from '../skills/graphs';
import { SHAPES } from '../skills/shapes';
import { STATISTICS } from '../skills/statistics';
import { VOLUME } from '../skills/volume';
import { ISLANDS } from '.';

test.each([
  [['origami-isle'], [SHAPES, ANGLES, AREA, VOLUME, FIRST_FRACTIONS]],
  [['starlight-observatory'], [ALGEBRA, EQUATIONS, GRAPHS, STATISTICS, CHANCE]],
  [['origami-isle', 'starlight-observatory'], [COORDINATES]],
])('on %j someone asks every skill of the topic', (ids, domains) => {
  const cast = ISLANDS.filter(({ id }) => ids.includes(id)).flatMap(({ wanderers }) => wanderers);
  const asked = cast.flatMap(({ skills }) => skills);
  expect(
    domains.flatMap(({ skills }) => skills.map(({ id }) => id)).filter((id) => !asked.includes(id)),
  ).toEqual([]);
});
