import type { Point } from '../../point';
import { createRandom } from '../../random';
import type { Catalog, EnemyKind, Strength } from '../catalog';
import { lengthOf, pointOn } from '../road';
import type { DefenderId, Run } from '../run';

export const TICKS_A_SECOND = 20;
/** Enemies come out for this long. With their walk, a round lasts about 30 s. */
const PARADE_SECONDS = 21;
/** A boss steps this far out of its cave and poses there. */
const BOSS_ENTRANCE = { tiles: 1.2, seconds: 1.5 };

export interface Enemy {
  kind: EnemyKind;
  road: readonly Point[];
  /** Tiles from the gate, now and a tick ago. */
  left: number;
  leftBefore: number;
  at: Point;
  hp: number;
  fullHp: number;
  slow: number;
  /** Coins that it has taken, and gives back twice over when beaten. */
  borrowed: number;
  // These are ticks of the field's clock.
  standsUntil: number;
  slowUntil: number;
  shieldUntil: number;
  powerAt: number;
  hitAt: number;
}

export interface Shot {
  by: DefenderId;
  strength: Strength;
  from: Point;
  /** Now and a tick ago. */
  at: Point;
  before: Point;
  /** A piercing shot flies straight to this point. Any other follows its target. */
  end: Point | null;
  target: Enemy;
  pierced: Enemy[];
}

/** What a round does to whoever stands on a building spot. */
export interface Post {
  at: Point;
  /** Seconds until it can throw. */
  reloading: number;
  frozenUntil: number;
  subtractedUntil: number;
}

export interface Field {
  tick: number;
  toughness: number;
  /** Those still in the cave, the last to come out first. */
  waiting: { tick: number; kind: EnemyKind; road: readonly Point[] }[];
  enemies: Enemy[];
  boss: Enemy | null;
  shots: Shot[];
  posts: Post[];
}

export const ticks = (seconds: number) => Math.round(seconds * TICKS_A_SECOND);

export function addEnemy(
  field: Field,
  kind: EnemyKind,
  road: readonly Point[],
  left = lengthOf(road),
): Enemy {
  const hp = Math.round(kind.hp * field.toughness);
  const enemy: Enemy = {
    kind,
    road,
    left,
    leftBefore: left,
    at: pointOn(road, left),
    hp,
    fullHp: hp,
    slow: 0,
    borrowed: 0,
    standsUntil: 0,
    slowUntil: 0,
    shieldUntil: 0,
    powerAt: field.tick + ticks(kind.power?.every ?? 0),
    hitAt: -Infinity,
  };
  field.enemies.push(enemy);
  return enemy;
}

/** The start of the run's round. The seed decides only when each enemy comes out. */
export function openField({ seed, round, map: mapId }: Run, catalog: Catalog): Field {
  const { roads, spots, toughness } = catalog.maps[mapId];
  const wave = catalog.waveFor(round);
  const random = createRandom(seed + round * 7919);
  const roadFor = (turn: number) => roads[turn % roads.length] ?? [];

  const waiting = wave.groups.flatMap(({ kind, count }) => {
    // A swarm comes in three bunches; the others keep their distance.
    const bunch = kind.traits.includes('swarm') ? Math.ceil(count / 3) : 1;
    const gap = PARADE_SECONDS / Math.ceil(count / bunch);
    const first = random.next() * Math.min(gap, 3) + (wave.boss ? 2 : 0);
    return Array.from({ length: count }, (_, index) => {
      const turn = Math.floor(index / bunch);
      return { tick: ticks(first + turn * gap + (index % bunch) * 0.17), kind, road: roadFor(turn) };
    });
  });
  const field: Field = {
    tick: 0,
    toughness: wave.toughness * toughness,
    waiting: waiting.sort((a, b) => b.tick - a.tick),
    enemies: [],
    boss: null,
    shots: [],
    posts: spots.map((at) => ({ at, reloading: 0, frozenUntil: 0, subtractedUntil: 0 })),
  };
  if (wave.boss) {
    const road = roadFor(0);
    field.boss = addEnemy(field, wave.boss, road, lengthOf(road) - BOSS_ENTRANCE.tiles);
    field.boss.standsUntil = ticks(BOSS_ENTRANCE.seconds);
  }
  return field;
}
