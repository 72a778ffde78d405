// Who stands where on a trip.
import { msg } from '@lingui/core/macro';
import { createRandom } from '../../rules/random';
import type { Slide } from '../../rules/regions/region';
import { enemyAt } from '../../rules/trip/battles';
import { episodeIn } from '../../rules/trip/chapter';
import type { Trip } from '../../rules/trip/today';
import type { Message } from '../../rules/words/text';
import type { Outing } from './outing';

export interface Character {
  name: Message;
  sprite: string;
}

const SHRINE = { name: msg`The shrine`, sprite: 'trip/shrine' };

/** The region's friends, but for the chapter's own. The first asks for an errand that has no story. */
function local({ seed }: Trip, { region, chapter }: Outing, nth: number): Character {
  const friends = createRandom(seed).shuffle(
    region.friends.filter(({ sprite }) => sprite !== chapter?.friend.sprite),
  );
  return friends[nth % friends.length] ?? SHRINE;
}

export const askerOf = (trip: Trip, outing: Outing): Character & { need: Message } =>
  outing.chapter?.friend ?? { ...local(trip, outing, 0), need: outing.course.errand.brief };

export function hostAt(trip: Trip, outing: Outing, leg: number): Character {
  const kind = trip.stops[leg];
  if (kind === 'visitor' || kind === 'lesson') return local(trip, outing, kind === 'visitor' ? 1 : 2);
  return kind === 'room' ? SHRINE : enemyAt(trip, outing.region, leg);
}

/** The opening ends with how the errand is played. */
export function slidesOf(trip: Trip, outing: Outing): readonly Slide[] {
  const { chapter, region, course } = outing;
  const episode = chapter && episodeIn(chapter, trip.episode ?? 0);
  if (trip.stage === 'closing' && episode) return episode.closing;
  const asker = askerOf(trip, outing);
  const actors: Slide['actors'] = [
    { sprite: 'shared/mimi', x: 22, size: 26, move: 'bob' },
    { sprite: course.errand.icon, x: 50, size: 17, lift: 4, move: 'hop' },
    { sprite: asker.sprite, x: 78, size: 26, move: 'bob' },
  ];
  return [
    ...(episode?.opening ?? []),
    { backdrop: region.look.backdrop.sprite, speaker: asker.name, text: course.errand.brief, actors },
  ];
}
