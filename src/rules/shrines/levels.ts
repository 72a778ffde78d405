// Lanterns, stars, which levels are open, and when the paw teaches.
import { createRandom, seedOf, type Random } from '../random';
import { LANTERNS, type LevelProgress, type ShrineProgress } from './progress';
import { LEVELS, type Idea, type ShrineId } from './puzzle';

export const LEVEL_NUMBERS = Array.from({ length: LEVELS }, (_, at) => at + 1);

const MISSES_UNTIL_SHOWN = 3;
const NEW_TRY = { lanterns: 0, misses: 0, missesRunning: 0 };

export function ideaAt(ideas: readonly Idea[], level: number): Idea {
  const idea = ideas.filter(({ from }) => from <= level).at(-1);
  if (!idea) throw new Error(`No idea covers level ${level}.`);
  return idea;
}

export const levelsOf = (ideas: readonly Idea[], idea: Idea) =>
  LEVEL_NUMBERS.filter((level) => ideaAt(ideas, level) === idea);

/** The first level of the child's grade, or of the nearest grade below it that the shrine has. */
export function startingLevel(ideas: readonly Idea[], grade: number | null): number {
  const nearest = Math.max(...ideas.map((idea) => idea.grade).filter((each) => each <= (grade ?? 0)));
  return ideas.find((idea) => idea.grade === nearest)?.from ?? 1;
}

/** Where a goal sends a child: to its idea, unless they are in it, or have begun the goal and gone further. */
export function levelForGoal(ideas: readonly Idea[], level: number, from: number, begun: boolean): number {
  const stays = from === 0 || (level >= from && (begun || ideaAt(ideas, level).from <= from));
  return stays ? level : Math.min(from, LEVELS);
}

export const newShrine = (level: number): ShrineProgress => ({ levels: {}, taught: [], level });

export const progressAt = ({ levels }: ShrineProgress, level: number): LevelProgress =>
  levels[level] ?? { stars: 0, rooms: 0, ...NEW_TRY };

/** Every level up to this one can be played. A change of grade closes none that was. */
export function lastOpenLevel(shrine: ShrineProgress, start: number): number {
  const reached = Object.entries(shrine.levels).map(([level, { stars }]) => Number(level) + Math.sign(stars));
  return Math.min(LEVELS, Math.max(start, shrine.level, ...reached));
}

/** The first idea teaches the shrine itself, so a child who starts further on gets it too. */
export function lessonDue(
  ideas: readonly Idea[],
  { taught }: ShrineProgress,
  level: number,
): Idea | undefined {
  return [ideaAt(ideas, 1), ideaAt(ideas, level)].find(({ from }) => !taught.includes(from));
}

export const afterLesson = (shrine: ShrineProgress, { from }: Idea): ShrineProgress => ({
  ...shrine,
  taught: [...new Set([...shrine.taught, from])],
});

/** The same until the room has been tried, so that leaving and coming back deals no other. */
export const randomForRoom = (child: string, id: ShrineId, level: number, rooms: number): Random =>
  createRandom(createRandom(seedOf(`${child} ${id} ${level}`)).int(0, 2 ** 31) + rooms * 7919);

const starsFor = (misses: number) => (misses === 0 ? 3 : misses <= 2 ? 2 : 1);

const withLevel = (shrine: ShrineProgress, level: number, progress: LevelProgress): ShrineProgress => ({
  ...shrine,
  levels: { ...shrine.levels, [level]: progress },
  level,
});

export interface Outcome {
  shrine: ShrineProgress;
  /** Lit after this room. */
  lanterns: number;
  /** What this try earned, where the room passed the level. Otherwise 0. */
  stars: number;
}

export function afterRoom(shrine: ShrineProgress, level: number, solved: boolean): Outcome {
  const before = progressAt(shrine, level);
  const lanterns = Math.max(0, before.lanterns + (solved ? 1 : -1));
  const now = {
    stars: before.stars,
    rooms: before.rooms + 1,
    lanterns,
    misses: before.misses + Number(!solved),
    missesRunning: solved ? 0 : before.missesRunning + 1,
  };
  if (lanterns < LANTERNS) return { shrine: withLevel(shrine, level, now), lanterns, stars: 0 };
  const stars = starsFor(now.misses);
  const passed = withLevel(shrine, level, { ...now, ...NEW_TRY, stars: Math.max(stars, now.stars) });
  return { shrine: { ...passed, level: Math.min(LEVELS, level + 1) }, lanterns, stars };
}

export const needsShowing = (shrine: ShrineProgress, level: number) =>
  progressAt(shrine, level).missesRunning >= MISSES_UNTIL_SHOWN;

export const afterShowing = (shrine: ShrineProgress, level: number): ShrineProgress =>
  withLevel(shrine, level, { ...progressAt(shrine, level), missesRunning: 0 });

/** The start of this idea, or from there of the one before. */
export const easierLevel = (ideas: readonly Idea[], level: number): number | null =>
  level > 1 ? ideaAt(ideas, level - 1).from : null;
