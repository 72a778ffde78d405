import { REGIONS } from '../../content/islands';
import { loadChapter } from '../../content/trip/chapters';
import { WILDS } from '../../content/trip/wilds';
import type { Region } from '../../rules/regions/region';
import { chapterOf, type Chapter } from '../../rules/trip/chapter';
import { layCourse, type Course } from '../../rules/trip/course';
import { setOut, type Occasion } from '../../rules/trip/plan';
import type { Today, Trip } from '../../rules/trip/today';
import { findById } from '../../rules/collections';
import { ERRAND_IDS, loadErrand } from './errands';

/** The content that a trip names, loaded. */
export interface Outing {
  region: Region;
  course: Course;
  chapter: Chapter | undefined;
}

/** `today` with a trip under way: the one that it has, or a new one. */
export async function withTrip(
  today: Today,
  occasion: Pick<Occasion, 'seed' | 'now' | 'minutes' | 'grade'>,
): Promise<Today & { trip: Trip }> {
  const { trip } = today;
  if (trip) {
    // A newer version may have gone where this one cannot. The finished stops stay finished on any map.
    const errand = ERRAND_IDS.includes(trip.errand) ? trip.errand : 'ducklings';
    return {
      ...today,
      trip: { ...trip, errand, region: trip.region in WILDS ? trip.region : 'sunny-village' },
    };
  }
  const chapter = await loadChapter(chapterOf(today.story));
  return setOut(today, {
    ...occasion,
    chapter,
    errands: ERRAND_IDS,
    regions: REGIONS.filter(({ id }) => id in WILDS),
  });
}

export async function loadOuting({ seed, grade, stops, region, errand, episode }: Trip): Promise<Outing> {
  const [rules, chapter] = await Promise.all([
    loadErrand(errand),
    episode === null ? undefined : loadChapter(chapterOf(episode)),
  ]);
  const wilds = WILDS[region];
  if (!wilds) throw new Error(`No trip goes to "${region}".`);
  return {
    region: findById(REGIONS, region),
    chapter,
    course: layCourse({ seed, legs: stops.length, grade }, rules, wilds),
  };
}
