// Which trip comes next.
import { newFighter } from '../battle/battle';
import type { Grade } from '../questions/skill';
import { createRandom, type Random } from '../random';
import type { Region } from '../regions/region';
import { episodeIn, type Chapter } from './chapter';
import type { StopKind, Today, Trip } from './today';

export interface Occasion {
  seed: number;
  now: { at: number; date: number };
  minutes: number;
  grade: Grade;
  /** The one that the story has come to, unless it is over. */
  chapter: Chapter | undefined;
  errands: readonly string[];
  regions: readonly Region[];
}

export const newToday = (): Today => ({ ...newFighter(), story: 0, errands: [], trip: null });

/** As with days of play, any other date is the next day. So is a clock that has been set back, as a dead one is. */
export const isNewDay = ({ storyBegan }: Today, now: Occasion['now']) =>
  !storyBegan || storyBegan.date !== now.date || now.at < storyBegan.at;

const ORDERS: readonly StopKind[][] = [
  ['visitor', 'lesson', 'battle', 'room'],
  ['battle', 'lesson', 'room', 'visitor'],
  ['visitor', 'battle', 'lesson', 'room'],
  ['lesson', 'battle', 'room', 'visitor'],
];

/** Five to seven. Further battles go between other stops, never beside another. */
function stopsFor(minutes: number, random: Random): StopKind[] {
  const stops: StopKind[] = [...random.pick(ORDERS), 'finale'];
  const fights = (at: number) => stops[at] === 'battle' || stops[at] === 'finale';
  for (let more = minutes > 12 ? 2 : minutes > 8 ? 1 : 0; more > 0; more--)
    stops.splice(random.pick([...stops.keys()].filter((at) => !fights(at - 1) && !fights(at))), 0, 'battle');
  return stops;
}

/** One that has never come, or else one of those that came longest ago. `kept` is for the story's next trip. */
function freshErrand(
  { errands: past }: Today,
  all: readonly string[],
  random: Random,
  kept?: string,
): string {
  const others = all.filter((id) => id !== past.at(-1) && id !== kept);
  const oldestFirst = random
    .shuffle(others.length > 0 ? others : all)
    .sort((a, b) => past.indexOf(a) - past.indexOf(b));
  return random.pick(oldestFirst.slice(0, oldestFirst.every((id) => past.includes(id)) ? 3 : 1));
}

export function setOut(
  today: Today,
  { seed, now, minutes, grade, chapter, errands, regions }: Occasion,
): Today & { trip: Trip } {
  const random = createRandom(seed);
  const next = chapter && episodeIn(chapter, today.story);
  const told = isNewDay(today, now) ? next : undefined;
  const errand =
    errands.find((id) => id === told?.errand && id !== today.errands.at(-1)) ??
    freshErrand(today, errands, random, next?.errand);
  const region =
    regions.find(({ id }) => told && id === (told.region ?? chapter?.region)) ?? random.pick(regions);
  const strong = region.wanderers.filter(({ rank }) => rank === 'elite');
  const finale =
    [...region.wanderers, region.boss].find(({ id }) => id === told?.finale) ??
    random.pick(told ? strong : [...strong, region.boss]);
  return {
    ...today,
    ...(told && { storyBegan: now }),
    errands: [...today.errands.filter((id) => id !== errand), errand],
    battle: null,
    trip: {
      seed,
      grade,
      minutes,
      region: region.id,
      errand,
      episode: told ? today.story : null,
      stops: stopsFor(minutes, random),
      finale: finale.id,
      stage: 'opening',
      slide: 0,
      trail: [''],
      foundSecret: false,
      asked: 0,
      askedMs: 0,
      earned: { shells: 0, ribbons: 0 },
      worked: {},
      random: random.state,
    },
  };
}
