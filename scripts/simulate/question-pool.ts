// Writing a question takes far longer than playing it, and a simulated child does not notice one that comes again.
import type { Question } from '../../src/rules/questions/question';
import type { Skill } from '../../src/rules/questions/skill';
import { createRandom } from '../../src/rules/random';
import { SKILLS } from '../../src/testing/skills';

const POOL = 6;

function pooled(skill: Skill): Skill {
  const written = new Map<string, Question>();
  return {
    ...skill,
    ask(level, random, { way, fact } = {}) {
      const seed = random.int(1, POOL);
      const key = [level, way, fact, seed].join();
      const question = written.get(key) ?? skill.ask(level, createRandom(seed), { way, fact });
      written.set(key, question);
      return question;
    },
  };
}

/** Every skill, with a few of its real questions for each level and way. */
export const POOLED_SKILLS = SKILLS.map(pooled);
