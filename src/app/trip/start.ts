import { effect, untracked } from '@preact/signals';
import { loadSheet, sheetOf } from '../../platform/sprites';
import { pathOf } from '../../rules/learner/path';
import { SKILLS } from '../../content/skills';
import { GRADES } from '../../rules/questions/skill';
import { TRIPS_IN_CHAPTER } from '../../rules/trip/chapter';
import { newToday } from '../../rules/trip/plan';
import type { Today } from '../../rules/trip/today';
import { newSeed } from '../../storage/ids';
import { now } from '../days/clock';
import { localDay } from '../days/local-day';
import { putAwayOldGoal } from '../goals/goals';
import { enterWhenLoaded } from '../loading/enter-when-loaded';
import { screen } from '../navigation/navigation';
import { roster } from '../players/roster';
import type { Session } from '../players/session';
import { whenLoaded } from '../questions/when-loaded';
import { rewardsIn } from '../rewards/rewards';
import { tripJourney } from './current';
import { TripGame } from './game';
import { TripJourney } from './journey';
import { loadOuting, withTrip } from './outing';

effect(() => {
  if (screen.value === 'trip' || screen.value === 'battle') return;
  untracked(() => tripJourney.value?.stop());
  tripJourney.value = null;
});

/** After damage, play goes on from the last good copy. A class file brings keepsakes but no saves, so they count too. */
function todayOf(session: Session): Today {
  const slot = session.slot('today');
  const save = slot.status === 'ok' ? slot.save : slot.status === 'damaged' ? slot.spare : null;
  const today = save?.state ?? newToday();
  return { ...today, story: Math.max(today.story, rewardsIn(session).keepsakes.size * TRIPS_IN_CHAPTER) };
}

async function prepare(session: Session): Promise<TripGame> {
  const learner = session.learner.peek();
  const { grade } = pathOf(learner, SKILLS, session.player.peek().teacher.ceiling);
  const at = now();
  const today = await withTrip(todayOf(session), {
    seed: newSeed(),
    now: { at, date: localDay(at) },
    minutes: roster.peek()?.settings.tripMinutes ?? 12,
    grade: GRADES[Math.max(0, Math.min(grade, Math.round(learner.ability)))] ?? 0,
  });
  const outing = await loadOuting(today.trip);
  await Promise.all([outing.region.id, sheetOf(outing.course.errand.icon)].map(loadSheet));
  return new TripGame(session, today, today.trip, outing);
}

/** Resumes the child's trip, or sets out on a new one. */
export function startTrip(session: Session): void {
  putAwayOldGoal(session);
  enterWhenLoaded(prepare(session), (game) => {
    const { battle } = game.state.peek();
    whenLoaded(
      () => (battle || game.trip.talk ? game.skillsInPlay : []),
      () => {
        if (tripJourney.peek()) return;
        if (!todayOf(session).trip) void session.saveGame('today', game.state.peek());
        tripJourney.value = new TripJourney(game);
      },
    );
  });
}
