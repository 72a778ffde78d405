// Runs in the page, and asks with the game's own generators.
import { SKILLS } from '../../src/content/skills';
import { LEVELS } from '../../src/rules/questions/question';
import { loadSkills } from '../../src/rules/questions/skill';
import { createRandom } from '../../src/rules/random';

const QUESTIONS_A_LEVEL = 10;

/** For each skill, the milliseconds of each question. The first of them runs cold, as a child's first does. */
export async function askingTimes(): Promise<Record<string, number[]>> {
  await loadSkills(SKILLS);
  const random = createRandom(1);
  const timesOf = (skill: (typeof SKILLS)[number]) =>
    LEVELS.flatMap((level) =>
      Array.from({ length: QUESTIONS_A_LEVEL }, (_, turn) => {
        const began = performance.now();
        skill.ask(level, random, { way: turn % 2 === 0 ? 'best' : 'choice' });
        return performance.now() - began;
      }),
    );
  return Object.fromEntries(SKILLS.map((skill) => [skill.id, timesOf(skill)]));
}
