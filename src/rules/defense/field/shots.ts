import type { DefenderKind, Strength } from '../catalog';
import type { Move } from '../game';
import { between, distance } from '../road';
import { ticks, TICKS_A_SECOND, type Enemy, type Field, type Shot } from './field';

/** The share of a hit that gets through armor. */
const THROUGH_ARMOR = 0.3;
const SLOW_SECONDS = 1.8;
/** A piercing shot hits whoever it passes this near. */
const GRAZE = 0.45;

export const canHit = ({ groundOnly }: DefenderKind, { kind }: Enemy) =>
  !groundOnly || !kind.traits.includes('flying');

function hit(enemy: Enemy, { damage, pierce, slow }: Strength, { tick, boss }: Field): void {
  if (tick < enemy.shieldUntil) return;
  enemy.hp -= !pierce && enemy.kind.traits.includes('armor') ? damage * THROUGH_ARMOR : damage;
  enemy.hitAt = tick;
  if (!slow) return;
  enemy.slow = Math.max(enemy.slow, enemy === boss ? slow / 2 : slow);
  enemy.slowUntil = tick + ticks(SLOW_SECONDS);
}

/** Returns whether the shot flies on. */
function fly(shot: Shot, field: Field, { catalog, events }: Move): boolean {
  const { by, strength, target, pierced } = shot;
  const { pierce, splash } = strength;
  const kind = catalog.defenders[by];
  const goal = shot.end ?? target.at;
  const share = (kind.shot?.speed ?? Infinity) / TICKS_A_SECOND / distance(shot.at, goal);
  shot.before = shot.at;
  shot.at = share < 1 ? between(shot.at, goal, share) : goal;

  if (pierce) {
    for (const enemy of field.enemies) {
      if (distance(enemy.at, shot.at) > GRAZE || !canHit(kind, enemy) || pierced.includes(enemy)) continue;
      hit(enemy, strength, field);
      if (pierced.push(enemy) === pierce) return false;
    }
  }
  if (share < 1) return true;
  if (splash) {
    for (const enemy of field.enemies)
      if (distance(enemy.at, goal) <= splash && canHit(kind, enemy)) hit(enemy, strength, field);
    events.push({ type: 'splashed', by, at: goal, reach: splash });
  } else if (!pierce) hit(target, strength, field);
  return false;
}

export function flyShots(field: Field, move: Move): void {
  if (field.shots.length > 0) field.shots = field.shots.filter((shot) => fly(shot, field, move));
}
