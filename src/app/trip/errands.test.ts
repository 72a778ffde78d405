// What every errand must hold. `ERRAND=ducklings` narrows a run to one, with 100 seeds.
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { WILDS } from '../../content/trip/wilds';
import { createRandom } from '../../rules/random';
import { layCourse, onMap } from '../../rules/trip/course';
import {
  actionAt,
  advance,
  followersOf,
  LETTERS,
  pastGate,
  replay,
  seenIn,
  startField,
} from '../../rules/trip/field';
import { goTo, wayTo } from '../../rules/trip/ways';
import { DIRECTIONS, ENTRY, YARD_TILES } from '../../rules/trip/yard';
import { plain } from '../../rules/words/show';
import { sampleSize } from '../../testing/sample-size';
import { ERRAND_IDS, loadErrand } from './errands';

const ONLY = process.env.ERRAND;
const SEEDS = Array.from({ length: sampleSize(ONLY ? 100 : 1, 1000) }, (_, seed) => seed);
/** From a gate to the next stop. More would leave too little of a trip for math. */
const MOST_TILES_A_LEG = 45;
const MOST_PRESSES_A_LEG = 25;
const ALWAYS_DRAWN = ['shared/sparkle', 'shared/star', 'shared/heart', 'shared/puff'];

const courseFor = (errand, seed) =>
  layCourse(
    { seed, legs: 5 + (seed % 3), grade: seed % 8 },
    errand,
    Object.values(WILDS)[seed % Object.keys(WILDS).length],
  );

/** Plays a course with Go to, after `stray` has made its moves in each leg. */
function finish(course, seed, stray = () => []) {
  const played = { field: startField(course), trail: [], tiles: 0, strides: [] };
  const make = (move) => {
    const stride = advance(course, played.field, move);
    played.field = stride.field;
    played.trail.push(played.trail.pop() + LETTERS[move]);
    played.tiles += Math.max(1, stride.path.length);
    played.strides.push(stride);
    return stride.meets;
  };
  for (const leg of course.yards.keys()) {
    played.trail.push('');
    if (leg > 0) played.field = pastGate(course, played.field);
    stray(played.field).forEach(make);
    for (let presses = 0; !goTo(course, played.field).map(make).includes('stop'); presses++)
      if (presses > MOST_PRESSES_A_LEG)
        throw new Error(`Go to is stuck: seed ${seed}, leg ${leg}, moves ${played.trail.at(-1)}`);
  }
  return played;
}

describe.each(await Promise.all((ONLY ? [ONLY] : ERRAND_IDS).map(async (id) => [id, await loadErrand(id)])))(
  '%s',
  (_, errand) => {
    test('Go to finishes it soon, and all that it shows on the way can be drawn and said', () => {
      const drawn = new Set();
      const tiles = SEEDS.map((seed) => {
        const course = courseFor(errand, seed);
        const { strides, tiles } = finish(course, seed);
        expect(
          course.yards.filter(({ plan }) => errand.isDone(plan, errand.start(plan))),
          `seed ${seed}`,
        ).toEqual([]);
        for (const { field, burst } of strides.filter(
          ({ field }, at) => field.states !== strides[at - 1]?.field.states,
        )) {
          const seen = seenIn(course, field, course.yards[field.leg]);
          const pieces = errand.draw(seen);
          expect(new Set(pieces.map(({ key }) => key)).size, `keys, seed ${seed}`).toBe(pieces.length);
          expect(
            pieces.filter(({ at }) => !YARD_TILES.includes(at)),
            `seed ${seed}`,
          ).toEqual([]);
          for (const sprite of [
            ...pieces.map(({ sprite }) => sprite),
            ...followersOf(course, field),
            burst?.sprite,
          ])
            drawn.add(sprite);
          if (errand.isDone(seen.plan, seen.state)) continue;
          for (const text of [
            errand.task(seen),
            errand.describe(seen),
            actionAt(course, field)?.word ?? errand.name,
          ])
            expect(plain(text), `seed ${seed}`).toMatch(/^(?!.*(undefined|NaN)).+/);
        }
        return tiles / course.yards.length;
      });
      expect(
        [...drawn].filter((sprite) => sprite && ![...errand.sprites, ...ALWAYS_DRAWN].includes(sprite)),
      ).toEqual([]);
      expect(
        [...errand.sprites, errand.icon, errand.dressing.token].filter(
          (key) => !existsSync(`assets/${key}.svg`),
        ),
      ).toEqual([]);
      expect(tiles.reduce((sum, count) => sum + count) / tiles.length).toBeLessThanOrEqual(MOST_TILES_A_LEG);
    });

    test('no play leads to a dead end, the secret can be reached, and a save comes back the same', () => {
      for (const seed of SEEDS) {
        const [course, random] = [courseFor(errand, seed), createRandom(seed)];
        const moves = [...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS, 'right', 'act', 'act'];
        const { field, trail } = finish(course, seed, (from) => {
          if (from.leg === course.secret.leg) {
            const way = wayTo(course, from, course.secret.tile);
            const end = way.reduce(({ field }, move) => advance(course, field, move), { field: from });
            expect(end.meets, `seed ${seed}`).toBe('secret');
          }
          const wayIn = wayTo(course, from, onMap(course.map, course.yards[from.leg], ENTRY));
          const strays = Array.from({ length: random.int(1, 60) }, () =>
            errand.resets && random.chance(0.01) ? 'reset' : random.pick(moves),
          );
          return [...wayIn, ...strays];
        });
        expect(replay(courseFor(errand, seed), trail), `seed ${seed}`).toEqual(field);
      }
    });
  },
);
