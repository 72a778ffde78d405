import { onMap } from '../../rules/trip/course';
import type { Piece } from '../../rules/trip/errand';
import { seenIn, yardInPlay, type Field } from '../../rules/trip/field';
import type { StopKind, Trip } from '../../rules/trip/today';
import { askerOf, hostAt } from './cast';
import type { Outing } from './outing';

export const STOP_ICONS: Record<StopKind, string> = {
  visitor: 'shared/talk',
  lesson: 'shared/lightbulb',
  battle: 'shared/enemy',
  room: 'shared/shrine',
  finale: 'shared/trophy',
};

/** All that can change on a trip's map, on the map's tiles. */
export function piecesOn(trip: Trip, outing: Outing, field: Field): Piece[] {
  const { course, region } = outing;
  const { map, errand, yards, secret } = course;
  const ofYards = yards.flatMap((yard, leg) =>
    errand
      .draw(seenIn(course, field, yard))
      .map((piece) => ({ ...piece, key: `${leg} ${piece.key}`, at: onMap(map, yard, piece.at) })),
  );
  const hosts = yards.flatMap(({ gate: at }, leg): Piece[] => {
    const [kind = 'finale', { sprite }] = [trip.stops[leg], hostAt(trip, outing, leg)];
    const ready = leg === field.leg && !yardInPlay(course, field);
    const isBoss = sprite === region.boss.sprite;
    const host: Piece = {
      key: `host ${leg}`,
      sprite,
      at,
      size: isBoss ? 0.72 : kind === 'finale' ? 1.1 : 0.9,
      shift: [isBoss ? 0.5 : 0, 0],
    };
    if (kind !== 'room') host.motion = ready ? 'hop' : 'bob';
    const sign: Piece = {
      key: `sign ${leg}`,
      sprite: STOP_ICONS[kind],
      at,
      shift: [0, isBoss ? -2.1 : -1.5],
      size: 1.2,
      motion: 'hop',
    };
    return leg < field.leg ? [] : ready ? [host, sign] : [host];
  });
  return [
    ...ofYards,
    ...hosts,
    { key: 'friend', sprite: askerOf(trip, outing).sprite, at: course.friend, size: 0.9, motion: 'bob' },
    { key: 'secret', sprite: trip.foundSecret ? 'trip/secret-open' : 'trip/secret', at: secret.tile },
  ];
}
