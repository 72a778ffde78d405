import type { Point } from '../../point';
import type { Catalog, DefenderKind } from '../catalog';
import type { Move } from '../game';
import { between, distance } from '../road';
import type { Defender, Rank, Run } from '../run';
import { TICKS_A_SECOND, type Enemy, type Field, type Post } from './field';
import { canHit } from './shots';

/** A piercing shot flies this much further than its thrower can see. */
const OVERSHOOT = 1.4;

/** The level that a defender fights at, which a boss can take one from. */
export function levelNow({ level }: Defender, post: Post, tick: number): Rank {
  return tick < post.subtractedUntil ? (Math.max(1, level - 1) as Rank) : level;
}

/** How much faster the best drummer in earshot makes whoever stands at a point. */
export function boostAt(at: Point, run: Run, catalog: Catalog): number {
  let best = 0;
  catalog.maps[run.map].spots.forEach((spot, index) => {
    const helper = run.defenders[index];
    const strength = helper && catalog.defenders[helper.kind].levels[helper.level];
    if (strength?.boost && distance(spot, at) <= strength.range) best = Math.max(best, strength.boost);
  });
  return best;
}

function isBetterTarget(enemy: Enemy, than: Enemy, { picky }: DefenderKind): boolean {
  if (!picky) return enemy.left < than.left;
  const heals = enemy.kind.power?.name === 'heal';
  return heals === (than.kind.power?.name === 'heal') ? enemy.fullHp > than.fullHp : heals;
}

function aim(kind: DefenderKind, from: Point, range: number, field: Field): Enemy | undefined {
  let target: Enemy | undefined;
  for (const enemy of field.enemies) {
    if (distance(from, enemy.at) > range || !canHit(kind, enemy) || field.tick < enemy.shieldUntil) continue;
    if (!target || isBetterTarget(enemy, target, kind)) target = enemy;
  }
  return target;
}

/** Each defender that is ready throws at an enemy in range. */
export function defend(field: Field, { run, catalog, events }: Move): void {
  field.posts.forEach((post, spot) => {
    const defender = run.defenders[spot];
    if (!defender || field.tick < post.frozenUntil) return;
    if (post.reloading > 0) post.reloading -= 1 / TICKS_A_SECOND;
    const kind = catalog.defenders[defender.kind];
    if (post.reloading > 0 || !kind.shot) return;

    const { at } = post;
    const strength = kind.levels[levelNow(defender, post, field.tick)];
    const target = aim(kind, at, strength.range, field);
    if (!target) return;
    const end = strength.pierce
      ? between(at, target.at, (strength.range * OVERSHOOT) / distance(at, target.at))
      : null;
    field.shots.push({ by: defender.kind, strength, from: at, at, before: at, end, target, pierced: [] });
    post.reloading += strength.reload / (1 + boostAt(at, run, catalog));
    events.push({ type: 'threw', spot, toward: target.at });
  });
}
