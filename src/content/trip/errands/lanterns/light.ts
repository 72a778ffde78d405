// A lamp's beam goes through lanterns, turns at mirrors, and is cut in half by prisms.
import type { YardSketch } from '../../../../rules/trip/errand';
import {
  beside,
  DIRECTIONS,
  ENTRY,
  EXIT,
  isUnderThumb,
  stepsApart,
  tileAt,
  yOf,
} from '../../../../rules/trip/yard';
import type { Direction } from '../../../../rules/walking/tile-map';
import { firstThatWorks, isWalkable } from '../../search';

/** How a mirror that rises to the right turns a beam. One that falls turns it the opposite way. */
const RISING = { right: 'up', up: 'right', left: 'down', down: 'left' } as const;
const FALLING = { right: 'down', down: 'right', left: 'up', up: 'left' } as const;
const FAINTEST = 1 / 8;

export interface Garden {
  lamp: number;
  aim: Direction;
  /** `rises` is how the mirror must stand. A decoy has none. */
  mirrors: { at: number; rises?: boolean }[];
  prisms: number[];
  /** Each needs its `share` of the lamp's light. */
  lanterns: { at: number; share: number }[];
}

export interface Ray {
  at: number;
  direction: Direction;
  share: number;
}

/** Each tile that the light enters, with the mirrors standing as `rising` says. */
export function raysIn({ lamp, aim, mirrors, prisms }: Garden, rising: readonly boolean[]): Ray[] {
  const rays: Ray[] = [];
  const send = (from: number, direction: Direction, share: number) => {
    const at = beside(from, direction);
    if (at !== undefined && at !== lamp && share >= FAINTEST) rays.push({ at, direction, share });
  };
  send(lamp, aim, 1);
  for (const { at, direction, share } of rays) {
    const mirror = mirrors.findIndex((one) => one.at === at);
    if (prisms.includes(at)) for (const turn of [RISING, FALLING]) send(at, turn[direction], share / 2);
    else send(at, mirror < 0 ? direction : (rising[mirror] ? RISING : FALLING)[direction], share);
  }
  return rays;
}

export const unlitIn = ({ lanterns }: Garden, rays: readonly Ray[]) =>
  lanterns.filter(({ at, share }) => !rays.some((ray) => ray.at === at && ray.share >= share));

const tilesOf = ({ lamp, mirrors, prisms, lanterns }: Garden) => [
  lamp,
  ...prisms,
  ...[...mirrors, ...lanterns].map(({ at }) => at),
];

/** Follows a beam and puts things in its way. No two stand side by side, so Mimi can walk among them. */
function plant({ random, grade, leg }: YardSketch): Garden | undefined {
  const aim = random.pick(['right', 'up', 'down'] as const);
  const lamp = aim === 'right' ? tileAt(0, 1) : tileAt(random.int(2, 6), aim === 'up' ? 6 : 0);
  const garden: Garden = { lamp, aim, mirrors: [], prisms: [], lanterns: [] };
  const beam = new Set([ENTRY, EXIT]);
  const hasRoom = (at: number) =>
    !beam.has(at) && !isUnderThumb(at) && tilesOf(garden).every((one) => stepsApart(one, at) > 1);

  function grow(from: number, direction: Direction, share: number, turns: number, splits: number): boolean {
    const line: number[] = [];
    for (let at = beside(from, direction); at !== undefined; at = beside(at, direction)) line.push(at);
    const at = random.shuffle(line.slice(1, 4)).find((tile) => hasRoom(tile) && yOf(tile) > 0);
    if (at === undefined) return false;
    for (const tile of line.slice(0, line.indexOf(at))) beam.add(tile);
    if (turns + splits === 0) return garden.lanterns.push({ at, share }) > 0;
    const rises = random.chance(0.5);
    const [one, other] = [(rises ? RISING : FALLING)[direction], (rises ? FALLING : RISING)[direction]];
    if (random.int(1, turns + splits) > splits) {
      garden.mirrors.push({ at, rises });
      return grow(at, one, share, turns - 1, splits);
    }
    garden.prisms.push(at);
    const some = random.int(0, turns);
    return grow(at, one, share / 2, some, splits - 1) && grow(at, other, share / 2, turns - some, 0);
  }

  const splits = Math.min(leg, grade < 3 ? (leg + 1) % 2 : 1 + (leg % 2));
  const turns = Math.min(1 + Math.ceil(leg / 2 + grade / 3), (grade < 2 ? 3 : 5) - Math.floor(splits / 2));
  if (!grow(lamp, aim, 1, turns, splits)) return undefined;

  // Lanterns along the way show the youngest that they are on the right track.
  const rays = raysIn(
    garden,
    garden.mirrors.map(({ rises }) => Boolean(rises)),
  );
  beam.clear();
  beam.add(ENTRY).add(EXIT);
  for (const { at, share } of random.shuffle(rays))
    if (garden.lanterns.length < (grade < 2 ? 3 : 2) && yOf(at) > 0 && hasRoom(at))
      garden.lanterns.push({ at, share });
  for (const { at } of rays) beam.add(at);
  for (let decoys = Math.floor(grade / 3); decoys > 0; decoys--) {
    const { at: near } = random.pick(garden.mirrors);
    const at = beside(beside(near, random.pick(DIRECTIONS)) ?? near, random.pick(DIRECTIONS)) ?? near;
    if (hasRoom(at)) garden.mirrors.push({ at });
  }
  return unlitIn(garden, rays).length === 0 ? garden : undefined;
}

/** Up to three mirrors start the wrong way round. */
export const layGarden = (yard: YardSketch) =>
  firstThatWorks(() => {
    const garden = plant(yard);
    if (!garden || !isWalkable(tilesOf(garden))) return undefined;
    const { random } = yard;
    const wrong = random.shuffle(garden.mirrors.filter((one) => 'rises' in one)).slice(0, 3);
    const rising = garden.mirrors.map((one) => (one.rises ?? random.chance(0.5)) !== wrong.includes(one));
    return unlitIn(garden, raysIn(garden, rising)).length > 0 ? { ...garden, rising } : undefined;
  });
