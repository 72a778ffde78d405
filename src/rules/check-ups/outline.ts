// What a check-up asks. The outline never changes, so that two sittings differ only in their numbers.
import type { Level } from '../questions/question';
import { topOfStandard, type Skill } from '../questions/skill';
import { isMajor } from '../questions/standards';

export interface Item {
  skill: Skill;
  level: Level;
}

const SIZE = { fewest: 12, most: 20 };
/** A skill's levels, in the order in which there is room for them. */
const TURNS: readonly Level[] = [2, 3, 1];

/** Spread evenly, so that the last unit is asked as much as the first. */
const spread = <T>(items: readonly T[], count: number) =>
  items.filter(
    (_, at) => Math.floor(((at + 1) * count) / items.length) > Math.floor((at * count) / items.length),
  );

/** Of too many skills the major ones come first, but a quarter of the places is kept for the rest. */
function fewEnough(skills: readonly Skill[]): readonly Skill[] {
  if (skills.length <= SIZE.most) return skills;
  const others = skills.filter((skill) => !isMajor(skill));
  const major = spread(skills.filter(isMajor), SIZE.most - Math.min(others.length, SIZE.most / 4));
  const kept = new Set([...major, ...spread(others, SIZE.most - major.length)]);
  return skills.filter((skill) => kept.has(skill));
}

/** `taught` is in teaching order. Each skill is asked equally often, within its standard, and the easiest levels first. */
export function outlineOf(taught: readonly Skill[]): Item[] {
  const skills = fewEnough(taught);
  const turns = Math.max(
    Math.ceil(SIZE.fewest / skills.length),
    Math.min(TURNS.length, Math.floor(SIZE.most / skills.length)),
  );
  return Array.from({ length: turns }, (_, turn) =>
    skills.map((skill) => ({
      skill,
      level: Math.min(TURNS[turn % TURNS.length] ?? 2, topOfStandard(skill)) as Level,
    })),
  )
    .flat()
    .slice(0, SIZE.most)
    .sort((a, b) => a.level - b.level);
}
