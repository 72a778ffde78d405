import type { QuestionSource } from '../players/player';
import { LEVELS, type Level, type Question } from '../questions/question';
import type { Skill } from '../questions/skill';
import type { Random } from '../random';
import { chanceOfSuccess, type Learner } from './learner';

/** What a game would like asked. */
export interface Topics {
  /** Ids of the skills that the asker is known for. */
  own: readonly string[];
  /** Ids of the skills to fall back on where all of its own are far above the child. */
  wider: readonly string[];
  /** Hard Mode: one level above what the child would get. */
  harder: boolean;
}

export interface Request {
  learner: Learner;
  skills: readonly Skill[];
  source: QuestionSource;
  topics: Topics;
  now: number;
}

const TARGET = 0.8;
const FAR_ABOVE = 0.55;
/** Blurs the ranking, so that skills of about the right difficulty take turns. */
const VARIETY = 0.12;

export function chooseQuestion({ learner, skills, source, topics }: Request, random: Random): Question {
  const among = (ids: readonly string[] | null) =>
    skills
      .filter((skill) => !ids || ids.includes(skill.id))
      .flatMap((skill) =>
        LEVELS.map((level) => ({ skill, level, chance: chanceOfSuccess(learner, skill, level) })),
      );

  const own = among(source === 'my-level' ? null : topics.own);
  const options = own.some(({ chance }) => chance >= FAR_ABOVE) ? own : among(topics.wider);
  const { skill, level } = options
    .map((option) => ({ ...option, distance: Math.abs(option.chance - TARGET) + random.next() * VARIETY }))
    .reduce((best, option) => (option.distance < best.distance ? option : best));
  return skill.ask(topics.harder ? (Math.min(3, level + 1) as Level) : level, random);
}
