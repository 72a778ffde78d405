import { LOOKS } from '../../content/defense/looks';
import { MAPS } from '../../content/defense/maps';
import { FIELD } from '../../rules/defense/catalog';
import { pointOn } from '../../rules/defense/road';
import type { MapId } from '../../rules/defense/run';
import type { Point } from '../../rules/point';
import { Sprite } from '../kit/sprite';

const line = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;

/** A map in miniature, drawn from the same roads that are played. */
export function MapPicture({ map }: { map: MapId }) {
  const { roads } = MAPS[map];
  const look = LOOKS[map];
  const road = roads.map(line).join('');
  const marks = [
    ...roads.map((points) => ({ sprite: 'defense/cave', at: pointOn(points, Infinity) })),
    { sprite: 'defense/gate', at: pointOn(roads[0] ?? [], 0.5) },
  ];
  return (
    <span class="map-picture" style={{ background: look.ground }}>
      <svg viewBox={`0 0 ${FIELD.width} ${FIELD.height}`} aria-hidden="true">
        <g fill="none" stroke-linecap="round" stroke-linejoin="round">
          {look.pond.map(({ x, y, radius }) => (
            <circle key={x} cx={x} cy={y} r={radius} fill={look.water} />
          ))}
          <path d={road} stroke={look.roadEdge} stroke-width="0.95" />
          <path d={road} stroke={look.road} stroke-width="0.7" />
        </g>
      </svg>
      {marks.map(({ sprite, at }, index) => (
        <Sprite
          key={index}
          name={sprite}
          class="map-mark"
          style={{ left: `${(100 * at.x) / FIELD.width}%`, top: `${(100 * at.y) / FIELD.height}%` }}
        />
      ))}
    </span>
  );
}
