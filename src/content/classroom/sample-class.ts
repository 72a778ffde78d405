// A made-up third grade that has played the real questions for six weeks. It is made afresh from seeds, and never stored.
import { msg } from '@lingui/core/macro';
import { outlineOf } from '../../rules/check-ups/outline';
import { CHECK_UP, markingIn } from '../../rules/check-ups/sittings';
import { assignmentCode } from '../../rules/codes/codes';
import { entry } from '../../rules/collections';
import { TIMES_TABLES } from '../../rules/goals/assignment';
import { enterGoal, newGoal } from '../../rules/goals/goals';
import { markingOf, type Answer, type Marking } from '../../rules/learner/answer';
import { DAY_MS, type DayOf } from '../../rules/learner/days';
import { inOrder } from '../../rules/learner/order';
import { mergeCards, type Edit } from '../../rules/players/card';
import { playerOf } from '../../rules/players/children';
import { enroll } from '../../rules/players/edits';
import { kindOf, type Response } from '../../rules/questions/kinds';
import type { KnownMistake, Level, Question } from '../../rules/questions/question';
import type { Skill } from '../../rules/questions/skill';
import { FACTORS } from '../../rules/questions/times-facts';
import { createRandom, seedOf, type Random } from '../../rules/random';
import type { ChildRecord } from '../../rules/reports/child-report';
import { firstCourse } from '../../rules/sprint/course';
import { answerTo, factsOf } from '../../rules/sprint/facts';
import { sprintMarking } from '../../rules/sprint/record';
import { MINUTE_MS } from '../../rules/sprint/run';
import { plain } from '../../rules/words/show';
import type { Message } from '../../rules/words/text';
import { unitsOf } from '../skills/units';

const GRADE = 3;
const [WEEKS, DAYS_A_WEEK, SKILLS_A_WEEK] = [6, 5, 3];
const [LESSON, REVIEW, TARGET] = [8, 3, 30];

/** They must have been loaded before a child is made. */
export const SAMPLE_SKILLS = unitsOf(GRADE)
  .flatMap(({ skills }) => skills)
  .slice(0, WEEKS * SKILLS_A_WEEK);

export interface Character {
  name: Message;
  /** The chance of knowing an answer at level 2, in a skill that is new to them. */
  knows: number;
  /** A mistake that they make wherever it can be made, or `slow`, `mashes` or `away`. */
  habit?: string;
  /** The only skill in which they make that mistake. */
  habitIn?: string;
}

/** Cats' names, so that nobody takes them for a real class. */
export const CHARACTERS: readonly Character[] = [
  { name: msg({ message: 'Biscuit', context: 'cat' }), knows: 0.8, habit: 'smaller-from-larger' },
  { name: msg({ message: 'Button', context: 'cat' }), knows: 0.9 },
  {
    name: msg({ message: 'Clover', context: 'cat' }),
    knows: 0.7,
    habit: 'neighbor-fact',
    habitIn: TIMES_TABLES,
  },
  { name: msg({ message: 'Comet', context: 'cat' }), knows: 0.7, habit: 'mashes' },
  { name: msg({ message: 'Fluff', context: 'cat' }), knows: 0.45 },
  { name: msg({ message: 'Honey', context: 'cat' }), knows: 0.75, habit: 'smaller-from-larger' },
  { name: msg({ message: 'Mittens', context: 'cat' }), knows: 0.75, habit: 'slow' },
  { name: msg({ message: 'Olive', context: 'cat' }), knows: 0.95 },
  { name: msg({ message: 'Peanut', context: 'cat' }), knows: 0.75, habit: 'drops-the-carry' },
  { name: msg({ message: 'Pepper', context: 'cat' }), knows: 0.8, habit: 'away' },
  { name: msg({ message: 'Snowflake', context: 'cat' }), knows: 0.85 },
  { name: msg({ message: 'Whiskers', context: 'cat' }), knows: 0.6 },
];

/** A child of the sample, as an activity plays them. */
export interface Pupil {
  character: Character;
  random: Random;
  /** When math began on a school day, from 0 to 29, which is the latest. */
  dayAt(day: number): number;
  /** Records an answer as this child would give it. */
  answer(question: Question, at: number, extra?: Partial<Answer>): void;
  record(marking: Marking, at: number, extra?: Partial<Answer>): void;
  edit(edit: Edit): void;
}

const DECK = 8;
const decks = new Map<string, Question>();

/** Making a question takes far longer than answering it, so the class shares a few of each skill and level. */
export function questionFor(skill: Skill, level: Level, random: Random): Question {
  const card = [skill.id, level, random.int(1, skill.id === TIMES_TABLES ? 10 * DECK : DECK)].join();
  return entry(decks, card, () => skill.ask(level, createRandom(seedOf(card)), { way: 'number' }));
}

const weeksOf = ({ habit }: Character) => (habit === 'away' ? WEEKS - 2 : WEEKS);

/** An assignment each week, and a few reviews each day. */
function lessons({ character, random, dayAt, answer, edit }: Pupil): void {
  for (let week = 0; week < weeksOf(character); week++) {
    const met = SAMPLE_SKILLS.slice(0, (week + 1) * SKILLS_A_WEEK);
    const tablesAgain = met.flatMap(() => met.filter((skill) => skill.id === TIMES_TABLES));
    const taught = met.slice(-SKILLS_A_WEEK);
    const [id, stamp, skills] = [`week-${week}`, dayAt(week * DAYS_A_WEEK), taught.map(({ id }) => id)];
    const tables = skills.includes(TIMES_TABLES) ? FACTORS : [];
    const work = { skills, tables, level: null, pace: null, target: TARGET };
    edit(enterGoal(newGoal(work, { id, stamp, code: assignmentCode(work) }), stamp));
    for (let day = week * DAYS_A_WEEK; day < (week + 1) * DAYS_A_WEEK; day++)
      for (let turn = 0; turn < LESSON + REVIEW; turn++) {
        const [now, inLesson] = [dayAt(day) + turn * MINUTE_MS, turn < LESSON];
        const skill = inLesson ? taught[(day + turn) % SKILLS_A_WEEK] : random.pick([...met, ...tablesAgain]);
        // The week begins with the easiest level.
        const level = inLesson && day % DAYS_A_WEEK === 0 ? 1 : random.pick([2, 3] as const);
        if (skill) answer(questionFor(skill, level, random), now, inLesson ? { goal: id } : {});
      }
  }
}

/** One at the end of each week, a little quicker each time. */
function sprints({ character, random, dayAt, record }: Pupil): void {
  const course = firstCourse(GRADE);
  for (let week = 1; week <= weeksOf(character); week++) {
    const ms = Math.round((random.int(3600, 4200) - 220 * week) / character.knows);
    const laps = random
      .shuffle(factsOf(course))
      .slice(0, MINUTE_MS / ms)
      .map((fact, at) => {
        const slip = random.chance((1 - character.knows) / 3) ? fact.left : 0;
        return { ...fact, given: answerTo(fact) + slip, ms, at: (at + 1) * ms };
      });
    record(sprintMarking(course, laps, MINUTE_MS), dayAt(week * DAYS_A_WEEK - 1) + 20 * MINUTE_MS, {
      mode: 'sprint',
    });
  }
}

/** The first unit's check-up, before any teaching and again at the end. */
function checkUps({ character, random, dayAt, record }: Pupil): void {
  const [{ id: topic = '', skills = [] } = {}] = unitsOf(GRADE);
  const outline = outlineOf(skills);
  for (const day of character.habit === 'away' ? [0] : [0, WEEKS * DAYS_A_WEEK - 1])
    for (const [place, { skill, level }] of outline.entries()) {
      const question = questionFor(skill, level, random);
      const knows = random.chance(character.knows * (day === 0 ? 0.5 : 1));
      const given = { response: knows ? kindOf(question.input).solve(question.input) : null, ms: 9000 };
      const marking = markingIn(
        { id: `day-${day}`, topic, size: outline.length },
        place,
        markingOf(question, given),
      );
      record(marking, dayAt(day) - (outline.length - place) * 30_000, { mode: CHECK_UP });
    }
}

/** All that the children do. */
const ACTIVITIES: readonly ((pupil: Pupil) => void)[] = [lessons, sprints, checkUps];

/** For a question that is typed or picked. */
function wrongly({ input }: Question, mistake: KnownMistake | undefined, random: Random): Response {
  const gives = mistake && plain(mistake.gives);
  if (input.kind !== 'choice') return gives ?? String(random.int(1, 99));
  const offered = input.choices.findIndex((choice) => plain(choice) === gives);
  return offered >= 0 ? offered : (input.correctIndex + random.int(1, 3)) % input.choices.length;
}

function reply(question: Question, character: Character, practiced: number, random: Random) {
  const { skill, input, mistakes, level } = question;
  const { knows, habit, habitIn = skill } = character;
  const ms = random.int(3000, 9000 * level);
  if (habit === 'slow' && random.chance(0.25)) return { response: null, ms: 30_000 };
  if (habit === 'mashes' && random.chance(0.25))
    return { response: wrongly(question, undefined, random), ms: 700 };
  const usual = mistakes.find(({ id }) => id === habit);
  if (usual && skill === habitIn && level > 1 && random.chance(0.7))
    return { response: wrongly(question, usual, random), ms };
  const misses = (1 - knows) * (0.6 + 0.2 * level) * Math.max(0.5, 1 - practiced / 40);
  if (!random.chance(misses)) return { response: kindOf(input).solve(input), ms };
  return { response: wrongly(question, mistakes[random.int(0, 24)], random), ms };
}

/** The latest weekdays, the earliest first. */
function schoolDays(now: number, dayOf: DayOf): number[] {
  // Day 2 was a Saturday.
  return Array.from({ length: 7 * WEEKS }, (_, back) => now - DAY_MS / 24 - back * DAY_MS)
    .filter((at) => (dayOf(at) + 5) % 7 >= 2)
    .reverse();
}

/** `name` is the character's, in the teacher's language. */
export function sampleChild(character: Character, name: string, now: number, dayOf: DayOf): ChildRecord {
  const place = CHARACTERS.indexOf(character);
  const [id, device, random] = [`sample-${place}`, `sample-${place % 6}`, createRandom(place + 1)];
  const [days, answers] = [schoolDays(now, dayOf), [] as Answer[]];
  let card = enroll(id, { name, grade: GRADE, cat: (place % 8) + 1, outfit: place + 1 });
  const pupil: Pupil = {
    character,
    random,
    dayAt: (day) => days[day] ?? now,
    answer(question, at, extra) {
      const practiced = answers.filter(({ skill }) => skill === question.skill).length;
      pupil.record(markingOf(question, reply(question, character, practiced, random)), at, extra);
    },
    record(marking, at, extra) {
      const number = answers.length + 1;
      const where = { id: `${id}-${number}`, device, writer: device, number, stamp: at, at };
      answers.push({ ...marking, ...where, mode: 'practice', ...extra });
    },
    edit: (edit) => (card = mergeCards(card, edit(card))),
  };
  for (const activity of ACTIVITIES) activity(pupil);
  return { player: playerOf([card]), answers: inOrder(answers, now) };
}
