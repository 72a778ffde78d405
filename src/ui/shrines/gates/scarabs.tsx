import type { Point } from '../../../rules/point';
import { Sprite } from '../../kit/sprite';
import type { Actor } from './cast';
import type { Spot } from './formations';
import { box, styleOf } from './layout';

const SPRITES = { 1: 'shrine-gates/scarab', 10: 'shrine-gates/scarab-10', 100: 'shrine-gates/scarab-100' };

export const squareAt = ({ x, y, size }: Spot) => styleOf(box(x - size / 2, y - size / 2, size, size));

export function Scarabs({ cast }: { cast: readonly Actor[] }) {
  return (
    <div class="gates-scarabs">
      {cast.map((actor) => {
        const other: Point = actor.into ?? actor.from ?? actor;
        const way = actor.into ? 'leaving' : actor.from ? 'coming' : '';
        return (
          <Sprite
            key={actor.key}
            name={SPRITES[actor.worth]}
            class={`gates-scarab ${way} ${actor.mood ?? ''}`}
            style={{
              ...squareAt(actor),
              '--x': `${other.x - actor.x}px`,
              '--y': `${other.y - actor.y}px`,
              '--turn': `${actor.turn}`,
            }}
          />
        );
      })}
    </div>
  );
}
