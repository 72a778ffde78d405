// Fills sheets of paper with questions that a pencil can answer: a number to write, or a choice to circle.
import { TIMES_TABLES } from '../goals/assignment';
import { isPictured } from '../questions/card';
import { face } from '../questions/different';
import type { Level, Question } from '../questions/question';
import { topOfStandard, type Skill } from '../questions/skill';
import { FACTORS } from '../questions/times-facts';
import type { Random } from '../random';
import type { Text } from '../words/text';

export interface Topic {
  skill: Skill;
  /** `null` rises down the page, from level 1 to the top of the skill's standard. */
  level: Level | null;
  /** The times tables to keep to. Empty means all. */
  tables?: readonly number[];
  /** The ids of mistakes to let show. */
  mistakes?: readonly string[];
}

/** Heights are in any one unit. */
export interface Paper {
  room: number;
  heightOf(question: Question, skill: Skill): number;
  /** Without it, a sheet has no worked example. */
  heightAsExample?(question: Question): number;
  choicesOnly?: boolean;
}

export interface Worksheet {
  skills: Skill[];
  example?: Question;
  /** Two to a row. */
  questions: Question[];
}

const SKILLS_A_SHEET = 3;
/** An example gives way rather than leave fewer questions than this. */
const FEWEST = 4;
const TRIES = 8;
/** Of the room, so that most of a sheet is left for the child. */
const EXAMPLE_SHARE = 0.36;

function factOf({ skill, tables = [] }: Topic, random: Random): string | undefined {
  if (skill.id !== TIMES_TABLES || tables.length === 0) return;
  return [random.pick(tables), random.pick(FACTORS)].sort((a, b) => a - b).join('x');
}

/** The topics take turns, for as many rows as fit. */
export function fillSheet(topics: readonly Topic[], paper: Paper, random: Random): Worksheet {
  const asked = new Set<string>();
  let used = 0;

  /** One that fits, and is new unless the skill has run out of questions. */
  function draw(topic: Topic, most: number, measure: Paper['heightOf']) {
    const { skill, mistakes } = topic;
    const top = topOfStandard(skill);
    const level = topic.level ?? (Math.min(top, 1 + Math.floor((top * used) / (0.8 * paper.room))) as Level);
    let found;
    for (let tries = 0; tries < TRIES; tries++) {
      const wish = { fact: factOf(topic, random), mistakes };
      const question = skill.ask(level, random, { ...wish, way: paper.choicesOnly ? 'choice' : 'number' });
      const height = measure(question, skill);
      if (height > most) continue;
      found = { question, height };
      const seen = question.fact ?? face(question);
      if (asked.has(seen)) continue;
      asked.add(seen);
      break;
    }
    return found;
  }

  const [first] = topics;
  const example =
    first && paper.heightAsExample && draw(first, EXAMPLE_SHARE * paper.room, paper.heightAsExample);
  used += example?.height ?? 0;

  const questions: Question[] = [];
  for (;;) {
    const [left, right] = [0, 1].map((side) => {
      const topic = topics[(questions.length + side) % topics.length];
      return topic && draw(topic, paper.room - used, paper.heightOf);
    });
    if (!left || !right) break;
    questions.push(left.question, right.question);
    used += Math.max(left.height, right.height);
  }
  if (example && questions.length < FEWEST)
    return fillSheet(topics, { ...paper, heightAsExample: undefined }, random);
  const skills = topics.slice(0, questions.length).map(({ skill }) => skill);
  return { skills, example: example?.question, questions };
}

/** As many sheets as it takes to ask every topic, shared out evenly. */
export function fillSheets(topics: readonly Topic[], paper: Paper, random: Random): Worksheet[] {
  if (topics.length === 0) return [];
  const share = Math.ceil(topics.length / Math.ceil(topics.length / SKILLS_A_SHEET));
  const sheet = fillSheet(topics.slice(0, share), paper, random);
  if (sheet.skills.length === 0) throw new Error(`No question of "${topics[0]?.skill.id}" fits on a sheet.`);
  return [sheet, ...fillSheets(topics.slice(sheet.skills.length), paper, random)];
}

export const LETTERS = 'ABCD';

/** What the answer key says: the letter to circle, the answer to write, or both. A picture has only its letter. */
export function keyTo({ input, answer }: Question): { letter?: string; answer?: Text } {
  if (input.kind !== 'choice') return { answer };
  const right = input.choices[input.correctIndex];
  return { letter: LETTERS[input.correctIndex], ...(!isPictured(right) && { answer: right }) };
}
