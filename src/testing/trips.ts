import { REGIONS } from '../content/islands';
import { newToday, setOut } from '../rules/trip/plan';
import type { Today, Trip } from '../rules/trip/today';

/** A save with an errand under way in Sunny Village, and Mimi before the yard `leg`. */
export function someToday({ leg = 0, ...changes }: Partial<Trip> & { leg?: number } = {}): Today {
  const today = setOut(newToday(), {
    seed: changes.seed ?? 1,
    now: { at: 0, date: 0 },
    minutes: 8,
    grade: 3,
    chapter: undefined,
    errands: [changes.errand ?? 'ducklings'],
    regions: REGIONS.filter(({ id }) => id === (changes.region ?? 'sunny-village')),
  });
  const stops: Trip['stops'] = ['visitor', 'lesson', 'battle', 'room', 'finale'];
  return {
    ...today,
    trip: { ...today.trip, stops, stage: 'walking', trail: Array(leg + 1).fill(''), ...changes },
  };
}
