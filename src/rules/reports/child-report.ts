import { entry } from '../collections';
import { progressOf } from '../goals/goal-progress';
import type { Goal } from '../goals/goals';
import { runsOn } from '../goals/runs';
import type { Answer } from '../learner/answer';
import { isPossible, type DayOf } from '../learner/days';
import { factStrength, isKnown, WEAK_BELOW } from '../learner/facts';
import { learnerFrom, type Learner } from '../learner/learner';
import { watchMashing } from '../learner/mashing';
import { masteryOf, type Mastery } from '../learner/mastery';
import { confirmedIn, inquiryAfter, NO_INQUIRY, type Inquiry } from '../learner/suspicions';
import type { Player } from '../players/player';
import type { Skill } from '../questions/skill';
import { growthIn, type Growth } from './growth';
import { sprintReport, type SprintRow } from './sprint-report';
import { addAnswer, emptyTally, ENOUGH_ANSWERS, percentRight, type Tally } from './tally';

/** Day numbers, both included. */
export interface Period {
  from: number;
  to: number;
}

export const ALL_DAYS: Period = { from: -Infinity, to: Infinity };

export interface ChildRecord {
  player: Player;
  /** In order. */
  answers: readonly Answer[];
}

export interface SkillResult {
  tally: Tally;
  /** `null` without enough answers, and for what is not one of the game's skills. */
  mastery: Mastery | null;
}

/** A skill that the child needs help with, and how its latest answers went. */
export interface Struggle {
  skill: string;
  right: number;
  of: number;
  sameMistake: boolean;
  aboveGrade: boolean;
}

export interface Mistake {
  misconception: string;
  times: number;
  /** The latest time, but one that makes sense without its picture or choices comes first. */
  example: Answer;
}

export type FactState = 'known' | 'growing' | 'slow' | 'missed';

export interface ChildReport {
  player: Player;
  /** As on the period's last day, whatever its first. */
  learner: Learner;
  total: Tally;
  /** By goal id, as on the period's last day. */
  goals: ReadonlyMap<string, { right: number; workedOn: boolean }>;
  /** The days with an answer, in order. */
  days: number[];
  tablets: ReadonlySet<string>;
  skills: ReadonlyMap<string, SkillResult>;
  /** The weeks with an answer, in order. */
  weeks: { monday: number; tally: Tally }[];
  /** Answers whose date cannot be right. `tally` has them only in a report of all days; the rest is for any period. */
  undated: { tally: Tally; answers: number; tablets: ReadonlySet<string> };
  facts: ReadonlyMap<string, FactState>;
  /** Sprints and check-ups are in no other count. */
  sprints: SprintRow[];
  /** The topics whose latest check-up was in the period. */
  growth: Growth[];
  /** The worst first. */
  struggles: Struggle[];
  /** Only those that showed too often to be slips, the commonest first. */
  mistakes: Mistake[];
}

export interface Scope {
  skills: readonly Skill[];
  dayOf: DayOf;
  period: Period;
  now: number;
  /** Whether the plan's piece with this code is among the child's work. */
  isPlannedFor?(player: Player, code: string): boolean;
}

/** `null` where the tablet's clock was wrong. */
export const dateOf = (at: number, { dayOf, now }: Scope) => (isPossible(at, now) ? dayOf(at) : null);

export function isInPeriod(day: number | null, { from, to }: Period): boolean {
  return day === null ? from === ALL_DAYS.from && to === ALL_DAYS.to : day >= from && day <= to;
}

const LATELY = 10;
const WRONG_TO_NEED_HELP = 4;

/** Day 0 was a Thursday. */
const mondayOf = (day: number) => Math.floor((day + 3) / 7) * 7 - 3;

/** An old answer has only its question's words, and "How many dots are there in all?" tells a teacher little. */
const standsAlone = ({ question, example }: Answer) => example !== undefined || /\d/.test(question);

function addUp(answers: readonly Answer[], scope: Scope) {
  const sums = {
    total: emptyTally(),
    days: new Set<number>(),
    tablets: new Set<string>(),
    skills: new Map<string, Tally>(),
    weeks: new Map<number, Tally>(),
    undated: { tally: emptyTally(), answers: 0, tablets: new Set<string>() },
    facts: new Map<string, Tally>(),
    /** Each skill's right and wrong answers. */
    marked: new Map<string, Answer[]>(),
    mistakes: new Map<string, Mistake>(),
    confirmed: new Set<string>(),
    /** By skill. Answers from before the period bear on them too. */
    inquiries: new Map<string, Inquiry>(),
  };
  const doubts = new Map<string, number>();
  for (const answer of answers) {
    const mashed = watchMashing(doubts, answer);
    if (answer.mode === 'sprint' || answer.checkUp) continue;
    const day = dateOf(answer.at, scope);
    if (day === null) {
      sums.undated.answers++;
      sums.undated.tablets.add(answer.device);
    }
    const { skill, fact, outcome, misconception } = answer;
    const inquiry = inquiryAfter(sums.inquiries.get(skill) ?? NO_INQUIRY, answer);
    if (!mashed) sums.inquiries.set(skill, inquiry);
    if (!isInPeriod(day, scope.period)) continue;

    if (day !== null) sums.days.add(day);
    addAnswer(
      day === null ? sums.undated.tally : entry(sums.weeks, mondayOf(day), emptyTally),
      answer,
      mashed,
    );
    sums.tablets.add(answer.device);
    addAnswer(sums.total, answer, mashed);
    addAnswer(entry(sums.skills, skill, emptyTally), answer, mashed);
    if (mashed) continue;
    if (fact) addAnswer(entry(sums.facts, fact, emptyTally), answer, false);
    if (outcome !== 'timeout') entry(sums.marked, skill, () => []).push(answer);
    if (outcome === 'wrong' && misconception) {
      const { times = 0, example = answer } = sums.mistakes.get(misconception) ?? {};
      const shown = standsAlone(answer) || !standsAlone(example) ? answer : example;
      sums.mistakes.set(misconception, { misconception, times: times + 1, example: shown });
      if (confirmedIn(inquiry).includes(misconception)) sums.confirmed.add(misconception);
    }
  }
  return sums;
}

const rightIn = (answers: readonly Answer[]) => answers.filter(({ outcome }) => outcome === 'right').length;

function struggleWith(skill: Skill, sums: ReturnType<typeof addUp>, { grade }: Player): Struggle[] {
  const lately = sums.marked.get(skill.id)?.slice(-LATELY) ?? [];
  if (lately.length < ENOUGH_ANSWERS) return [];
  const right = rightIn(lately);
  const rightOfLastFive = rightIn(lately.slice(-5));
  const missesMost = lately.length - right >= Math.max(WRONG_TO_NEED_HELP, right) && rightOfLastFive < 4;
  // The game eases off after a miss, so a child with one faulty method can still get most answers right.
  const sameMistake = confirmedIn(sums.inquiries.get(skill.id) ?? NO_INQUIRY).length > 0;
  if (!missesMost && !sameMistake) return [];
  const aboveGrade = grade !== null && skill.grade > grade;
  return [{ skill: skill.id, right, of: lately.length, sameMistake, aboveGrade }];
}

export const worstFirst = (a: Struggle, b: Struggle) =>
  Number(a.aboveGrade) - Number(b.aboveGrade) || a.right / a.of - b.right / b.of;

function factState(strength: number | null, { wrong, timeout }: Tally): FactState {
  if (strength === null) return 'growing';
  if (strength < WEAK_BELOW && wrong + timeout > 0) return wrong > 0 ? 'missed' : 'slow';
  return isKnown(strength) ? 'known' : 'growing';
}

function upToLastDay(answers: readonly Answer[], scope: Scope): readonly Answer[] {
  const { to } = scope.period;
  return to === Infinity ? answers : answers.filter(({ at }) => (dateOf(at, scope) ?? to) <= to);
}

function goalsUntilThen(
  own: readonly Goal[],
  untilThen: readonly Answer[],
  scope: Scope,
): ChildReport['goals'] {
  // A class file's counts have no dates, so they are left out of a look at the past.
  const { to } = scope.period;
  const asThen = (goal: Goal) => ({ ...goal, rightBy: runsOn(goal, (day) => day <= to) });
  const looksBack = to < scope.dayOf(scope.now);
  const progress = progressOf(looksBack ? own.map(asThen) : own, untilThen);
  return new Map(
    [...progress].map(([id, { right, answers }]) => [
      id,
      { right, workedOn: answers.some(({ at }) => isInPeriod(dateOf(at, scope), scope.period)) },
    ]),
  );
}

/** Counts are of the period. Mastery is as it stood on its last day, so earlier answers bear on it. */
export function childReport({ player, answers }: ChildRecord, scope: Scope): ChildReport {
  const { skills, dayOf } = scope;
  const untilThen = upToLastDay(answers, scope);
  const learner = learnerFrom(untilThen, player.grade, skills, dayOf);
  const sums = addUp(untilThen, scope);
  const sprints = sprintReport(untilThen, (at) => {
    const day = dateOf(at, scope);
    return day !== null && isInPeriod(day, scope.period) ? mondayOf(day) : null;
  });
  const resultOf = (skill: string, tally: Tally): SkillResult => ({
    tally,
    mastery: learner.skills.has(skill) && percentRight(tally) !== null ? masteryOf(learner, skill) : null,
  });

  return {
    player,
    learner,
    total: sums.total,
    goals: goalsUntilThen(player.goals, untilThen, scope),
    days: [...sums.days].sort((a, b) => a - b),
    tablets: sums.tablets,
    skills: new Map([...sums.skills].map(([skill, tally]) => [skill, resultOf(skill, tally)])),
    weeks: [...sums.weeks].map(([monday, tally]) => ({ monday, tally })).sort((a, b) => a.monday - b.monday),
    undated: sums.undated,
    facts: new Map([
      ...[...sums.facts].map(
        ([fact, tally]) => [fact, factState(factStrength(learner, fact), tally)] as const,
      ),
      ...sprints.facts,
    ]),
    sprints: sprints.rows,
    growth: growthIn(untilThen, skills, (at) => dateOf(at, scope)).filter(({ before, after }) =>
      isInPeriod((after ?? before).day, scope.period),
    ),
    struggles: skills.flatMap((skill) => struggleWith(skill, sums, player)).sort(worstFirst),
    mistakes: [...sums.mistakes.values()]
      .filter(({ misconception }) => sums.confirmed.has(misconception))
      .sort((a, b) => b.times - a.times || b.example.stamp - a.example.stamp),
  };
}
