// One child's school year: in each lesson a trip, then My level, then the village.
import { dayAt } from '../../src/rules/learner/days';
import { masteryOf } from '../../src/rules/learner/mastery';
import { planQuestion } from '../../src/rules/learner/plan';
import type { Answer } from '../../src/rules/learner/answer';
import { blankCard, mergeCards } from '../../src/rules/players/card';
import { kindOf } from '../../src/rules/questions/kinds';
import type { Level } from '../../src/rules/questions/question';
import type { Grade, Skill } from '../../src/rules/questions/skill';
import { isMajor } from '../../src/rules/questions/standards';
import { createRandom } from '../../src/rules/random';
import {
  beat,
  buy,
  canBuy,
  canGiveRibbon,
  findShells,
  giveRibbon,
  welcome,
  type ForSale,
} from '../../src/rules/rewards/changes';
import { members, rewardsOf, type Change } from '../../src/rules/rewards/rewards';
import { shellsInTurn, tripShells } from '../../src/rules/rewards/shells';
import { skillOf } from '../../src/rules/shrines/topic';
import { enemyAt } from '../../src/rules/trip/battles';
import { timeOf } from '../../src/rules/trip/tempo';
import { SOME_TIME, someAnswer } from '../../src/testing/children';
import { TripDriver } from '../../src/testing/trip-driver';
import { CHOICES, createMind, type ChildType } from './children';
import { answerTo, DAY_MS, NO_TOPICS, percentOf } from './my-level';
import { POOLED_SKILLS as SKILLS } from './question-pool';

export const LESSONS = 108;
export const LESSONS_A_WEEK = 3;
const LESSON_MS = 20 * 60_000;
const VILLAGE_MS = 2 * 60_000;
const YEAR_MS = (LESSONS / LESSONS_A_WEEK) * 7 * DAY_MS;

/**
 * In school years. A skill at rest lies `rust` below the child. Each answer closes `step` of the gap to `most` above
 * that, and half of what was gained fades in `halfLifeMs`.
 */
const PRACTICE = { rust: 0.25, most: 0.5, step: 0.08, halfLifeMs: 21 * DAY_MS };
/** An answer takes up to this share more or less than the child's usual time. */
const UNSTEADINESS = 0.4;
const SOLVES_ROOM = { trying: 0.8, tapping: 0.1 };

export interface Pupil {
  grade: Grade;
  /** School years above the grade, all year long: everyone grows by one. */
  ahead: number;
  answerMs: number;
  type: ChildType | 'tapper';
  seed: number;
}

export interface Year {
  pupil: Pupil;
  /** How many lessons had nothing new, and how many had nothing new but the story. */
  dull: number;
  onlyStory: number;
  boughtAtOnce: boolean;
  /** From 1, or `null` where something was left. */
  emptiedInWeek: number | null;
  shells: number;
  tripMinutes: number;
  percentMath: number;
  percentRight: number;
  percentRightOnTrips: number;
  /** Ids of the grade's skills that never came, and of its major ones that came back on under three later days. */
  unmet: string[];
  unreviewed: string[];
}

const REVIEWS = 3;
const BY_ID = new Map(SKILLS.map((skill) => [skill.id, skill]));
const isRight = ({ outcome }: Answer) => outcome === 'right';

/** A child who grows through the year, gains by practice, and forgets. */
function createLearning({ grade, ahead, type, seed }: Pupil) {
  const mind = type === 'tapper' ? null : createMind(type, SKILLS, createRandom(seed));
  const practiced = new Map<string, { gain: number; at: number }>();
  const gainIn = (id: string, now: number) => {
    const { gain = 0, at = now } = practiced.get(id) ?? {};
    return gain * 0.5 ** ((now - at) / PRACTICE.halfLifeMs);
  };
  return {
    chance(skill: Skill | undefined, level: Level, luck: number, now: number): number {
      if (!mind || !skill) return luck;
      const ability = grade + ahead - 0.5 + (now - SOME_TIME) / YEAR_MS;
      return mind(skill, level, ability - PRACTICE.rust + gainIn(skill.id, now), luck);
    },
    practice({ skill, at }: Answer): void {
      const gain = gainIn(skill, at);
      practiced.set(skill, { gain: gain + PRACTICE.step * (PRACTICE.most - gain), at });
    },
  };
}

function coverage(record: readonly Answer[], grade: Grade): Pick<Year, 'unmet' | 'unreviewed'> {
  const own = SKILLS.filter((skill) => skill.grade === grade);
  const days = ({ id }: Skill) =>
    new Set(record.filter(({ skill }) => skill === id).map(({ at }) => dayAt(at))).size;
  return {
    unmet: own.filter((skill) => days(skill) === 0).map(({ id }) => id),
    unreviewed: own.filter((skill) => isMajor(skill) && days(skill) <= REVIEWS).map(({ id }) => id),
  };
}

/** The child buys the cheapest things first, and gives every ribbon away. */
export async function playYear(pupil: Pupil, shop: readonly ForSale[], lessons = LESSONS): Promise<Year> {
  const { grade, seed } = pupil;
  const random = createRandom(seed + 1);
  const learning = createLearning(pupil);
  const answerMs = () => Math.round(pupil.answerMs * (1 + UNSTEADINESS * (2 * random.next() - 1)));
  const cheapestFirst = [...shop].sort((a, b) => a.price - b.price);

  let card = blankCard('child');
  const change = (edit: Change) => (card = mergeCards(card, edit(card)));
  // `payFor` would replay the whole record in every lesson, so each answer is paid for as it comes.
  const shellsFor = shellsInTurn(SKILLS);
  const ribbons = new Set<string>();
  let unpaid = 0;
  /** Every skill, errand, idea and scene so far. */
  const seen = new Set<string>();

  const driver: TripDriver = new TripDriver({
    grade,
    seed: seed + 2,
    walks: false,
    skills: SKILLS,
    pace: grade <= 2 ? 'relaxed' : 'standard',
    get answerMs() {
      return answerMs();
    },
    knows: ({ skill, level, input }, now) =>
      learning.chance(BY_ID.get(skill), level, kindOf(input).guessChance(input), now),
    solves: () => SOLVES_ROOM[pupil.type === 'tapper' ? 'tapping' : 'trying'],
    onAnswer(answer) {
      learning.practice(answer);
      unpaid += shellsFor(answer, driver.learner);
      seen.add(answer.skill);
      const mastery = masteryOf(driver.learner, answer.skill);
      if (mastery === 'proficient' || mastery === 'mastered') ribbons.add(`${answer.skill}:${mastery}`);
    },
  });

  const trips = { ms: 0, mathMs: 0, finished: 0, answers: [] as Answer[] };
  async function takeTrip(): Promise<void> {
    const { trip, outing, rooms, answers, ms, mathMs } = await driver.playTrip(LESSON_MS);
    trips.ms += ms;
    trips.mathMs += mathMs;
    trips.answers.push(...answers);
    seen.add(trip.errand);
    for (const { shrine, idea, solved, taught } of rooms) {
      seen.add(`${shrine} ${idea.from}`);
      const room = someAnswer(0, {
        at: driver.now,
        skill: skillOf({ id: shrine, from: idea.from }),
        choicesShown: 0,
      });
      if (solved && !taught) unpaid += shellsFor(room, driver.learner);
    }
    if (trip.stage !== 'ending') return;
    trips.finished++;
    for (const [leg, kind] of trip.stops.entries())
      if (kind === 'battle' || kind === 'finale') change(beat(enemyAt(trip, outing.region, leg).id));
    unpaid += tripShells(trips.answers.splice(0), trip.minutes);
  }

  function playMyLevel(until: number): void {
    while (driver.now < until) {
      const { learner, now } = driver;
      const plan = planQuestion(
        { learner, now, skills: SKILLS, source: 'my-level', topics: NO_TOPICS, ceiling: null },
        random,
      );
      const right = random.chance(learning.chance(plan.skill, plan.level, 1 / CHOICES, now));
      const marking = { ...answerTo(plan, right, now), device: 'tablet', ms: answerMs() };
      driver.now += timeOf(driver.remember(marking, 'practice'));
    }
  }

  /** Says how many things were bought and ribbons given. */
  function visitVillage(): number {
    change(findShells('writer', unpaid));
    change(() => ({ earned: members('ribbon', ribbons) }));
    change(welcome);
    unpaid = 0;
    for (let done = 0; ; done++) {
      const rewards = rewardsOf(card);
      const ware = cheapestFirst.find((each) => canBuy(rewards, each));
      const enemy = [...rewards.beaten].find((id) => canGiveRibbon(rewards, id));
      if (ware) change(buy(ware));
      else if (enemy) change(giveRibbon(enemy));
      else return done;
    }
  }

  const year = { dull: 0, onlyStory: 0, boughtAtOnce: false, emptiedInWeek: null as number | null };
  for (let lesson = 0; lesson < lessons; lesson++) {
    const week = Math.floor(lesson / LESSONS_A_WEEK);
    const began = (driver.now = SOME_TIME + (7 * week + 2 * (lesson % LESSONS_A_WEEK)) * DAY_MS);
    const before = { seen: seen.size, story: driver.today.story };
    await takeTrip();
    playMyLevel(began + LESSON_MS - VILLAGE_MS);
    if (visitVillage() === 0 && seen.size === before.seen)
      year[driver.today.story > before.story ? 'onlyStory' : 'dull']++;
    const { bought } = rewardsOf(card);
    if (lesson === 0) year.boughtAtOnce = bought.size > 0;
    if (bought.size === shop.length) year.emptiedInWeek ??= week + 1;
  }

  const { record } = driver;
  return {
    ...year,
    ...coverage(record, grade),
    pupil,
    shells: rewardsOf(card).shellsEarned,
    tripMinutes: trips.ms / Math.max(1, trips.finished) / 60_000,
    percentMath: (100 * trips.mathMs) / trips.ms,
    percentRight: percentOf(record, isRight),
    percentRightOnTrips: percentOf(
      record.filter(({ mode }) => mode === 'trip'),
      isRight,
    ),
  };
}
