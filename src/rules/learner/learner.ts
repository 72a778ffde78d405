import type { Level } from '../questions/question';
import type { Grade, Skill } from '../questions/skill';
import { estimateAfter, firstAbility } from './ability';
import type { Answer } from './answer';
import type { CarriedLevel } from './carried';
import { dayAt, type DayOf } from './days';
import { factAfter, type FactProgress } from './facts';
import { doubtAfter, isMashed } from './mashing';
import { NEW_SKILL, standingAfter, type Standing } from './mastery';
import { returnsAfter, type Return } from './returns';
import { reviewAfter, type Review } from './review';

export interface SkillProgress {
  /** School years above the child's overall ability, or below it. */
  edge: number;
  /** Answers that were not mashed. */
  counted: number;
  /** Right answers in a row. */
  streak: number;
  lastLevel: Level;
  standing: Standing;
  review: Review | null;
  /** The last day on which its return was missed too. */
  restDay: number | null;
}

/** What the game believes about a child. It is never stored: the learning record gives it again. */
export interface Learner {
  readonly grade: Grade | null;
  readonly dayOf: DayOf;
  /** In school years, like a level's difficulty. */
  readonly ability: number;
  readonly answered: number;
  /** Answers that were not mashed. */
  readonly counted: number;
  /** Right answers in a row. */
  readonly streak: number;
  /** Above 0 while the child seems to be mashing. */
  readonly doubt: number;
  /** The latest answers, newest first. */
  readonly recent: readonly Answer[];
  readonly returns: readonly Return[];
  readonly skills: ReadonlyMap<string, SkillProgress>;
  readonly facts: ReadonlyMap<string, FactProgress>;
}

/** A private copy to change in place, so that a long record does not copy the maps for every answer. */
type Draft = { -readonly [Key in keyof Learner]: Learner[Key] } & {
  skills: Map<string, SkillProgress>;
  facts: Map<string, FactProgress>;
};

const RECENT = 8;

const UNTRIED: SkillProgress = {
  edge: 0,
  counted: 0,
  streak: 0,
  lastLevel: 1,
  standing: NEW_SKILL,
  review: null,
  restDay: null,
};

/** `record` and `carried` are oldest first. Days are UTC days unless `dayOf` gives the child's own. */
export function learnerFrom(
  record: readonly Answer[],
  grade: Grade | null,
  skills: readonly Skill[],
  dayOf: DayOf = dayAt,
  carried: readonly CarriedLevel[] = [],
): Learner {
  const draft: Draft = {
    grade,
    dayOf,
    ability: firstAbility(grade),
    answered: 0,
    counted: 0,
    streak: 0,
    doubt: 0,
    recent: record.slice(-RECENT).reverse(),
    returns: [],
    skills: new Map(),
    facts: new Map(),
  };
  const byId = new Map(skills.map((skill) => [skill.id, skill]));
  const waiting = [...carried];
  const arriveBy = (time: number) => {
    for (; waiting[0] && waiting[0].at <= time; waiting.shift())
      draft.ability = Math.max(draft.ability, waiting[0].ability);
  };
  for (const answer of record) {
    arriveBy(answer.at);
    takeIn(draft, answer, byId.get(answer.skill));
  }
  arriveBy(Infinity);
  return draft;
}

export function learn(learner: Learner, answer: Answer, skills: readonly Skill[]): Learner {
  const draft: Draft = { ...learner, skills: new Map(learner.skills), facts: new Map(learner.facts) };
  const skill = skills.find(({ id }) => id === answer.skill);
  takeIn(draft, answer, skill);
  draft.recent = [answer, ...learner.recent.slice(0, RECENT - 1)];
  return draft;
}

/** `skill` is missing for a quiz answer, and for one from a newer version of the game. */
function takeIn(draft: Draft, answer: Answer, skill: Skill | undefined): void {
  if (skill && !isMashed(draft.doubt, answer)) count(draft, answer, skill);
  draft.doubt = doubtAfter(draft.doubt, answer);
  draft.answered++;
}

function count(draft: Draft, answer: Answer, skill: Skill): void {
  const day = draft.dayOf(answer.at);
  const right = answer.outcome === 'right';
  const before = draft.skills.get(skill.id) ?? UNTRIED;
  const { ability, edge } = estimateAfter(draft, before, skill, answer);
  const { returns, rests } = returnsAfter(draft, answer, day);

  draft.skills.set(skill.id, {
    edge,
    counted: before.counted + 1,
    streak: right ? before.streak + 1 : 0,
    lastLevel: answer.level,
    standing: standingAfter(before.standing, answer, day),
    review: reviewAfter(before.review, right, day),
    restDay: rests ? day : before.restDay,
  });
  if (answer.fact) draft.facts.set(answer.fact, factAfter(draft, answer.fact, answer));
  draft.ability = ability;
  draft.returns = returns;
  draft.counted++;
  draft.streak = right ? draft.streak + 1 : 0;
}
