import type { Level } from '../questions/question';
import { topOfStandard, type Grade, type Skill } from '../questions/skill';
import { estimateAfter, firstAbility } from './ability';
import type { Answer } from './answer';
import { abilitiesByPlace, type CarriedLevel } from './carried';
import { dayAt, dayOfPlay, type DayOf } from './days';
import { factAfter, type FactProgress } from './facts';
import { watchMashing } from './mashing';
import { NEW_SKILL, standingAfter, type Standing } from './mastery';
import { returnsAfter, type Return } from './returns';
import { reviewAfter, type Review } from './review';
import { inquiryAfter, NO_INQUIRY, type Inquiry } from './suspicions';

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
  inquiry: Inquiry;
  /** The last day on which its return was missed too. */
  restDay: number | null;
}

/** What the game believes about a child. It is never stored: the learning record gives it again. */
export interface Learner {
  readonly grade: Grade | null;
  readonly dayOf: DayOf;
  /** The date of the latest answer that counted, and which of the child's days of play that was. */
  readonly lastPlayed: { date: number; day: number } | null;
  /** In school years, like a level's difficulty. */
  readonly ability: number;
  readonly answered: number;
  /** Answers that were not mashed. */
  readonly counted: number;
  /** Right answers in a row. */
  readonly streak: number;
  /** By tablet: above 0 while the child seems to be mashing there. */
  readonly doubts: ReadonlyMap<string, number>;
  /** The latest answers, newest first. */
  readonly recent: readonly Answer[];
  readonly returns: readonly Return[];
  readonly skills: ReadonlyMap<string, SkillProgress>;
  readonly facts: ReadonlyMap<string, FactProgress>;
}

/** What another tablet had made of a child's answers when it moved them here. */
export interface Start {
  learner: Pick<Learner, 'ability' | 'answered' | 'counted' | 'streak' | 'lastPlayed' | 'skills' | 'facts'>;
  /** The ids of those of its answers that are here too. */
  covered: ReadonlySet<string>;
  stamp: number;
}

/** A private copy to change in place, so that a long record does not copy the maps for every answer. */
type Draft = { -readonly [Key in keyof Learner]: Learner[Key] } & {
  skills: Map<string, SkillProgress>;
  facts: Map<string, FactProgress>;
  doubts: Map<string, number>;
};

const RECENT = 8;

const UNTRIED: SkillProgress = {
  edge: 0,
  counted: 0,
  streak: 0,
  lastLevel: 1,
  standing: NEW_SKILL,
  review: null,
  inquiry: NO_INQUIRY,
  restDay: null,
};

/** `record` is in order. Dates are UTC's unless `dayOf` gives the child's own. `watch` sees each answer taken in. */
export function learnerFrom(
  record: readonly Answer[],
  grade: Grade | null,
  skills: readonly Skill[],
  dayOf: DayOf = dayAt,
  carried: readonly CarriedLevel[] = [],
  watch?: (answer: Answer, learner: Learner) => void,
  start?: Start,
): Learner {
  const [later, before] = [record.filter(({ id }) => !start?.covered.has(id)), start?.learner.answered ?? 0];
  const draft: Draft = {
    grade,
    dayOf,
    ability: firstAbility(grade),
    answered: 0,
    counted: 0,
    streak: 0,
    lastPlayed: null,
    doubts: new Map(),
    recent: record.slice(-RECENT).reverse(),
    returns: [],
    ...start?.learner,
    skills: new Map(start?.learner.skills),
    facts: new Map(start?.learner.facts),
  };
  const byId = new Map(skills.map((skill) => [skill.id, skill]));
  const arriving = abilitiesByPlace(
    carried.filter(({ stamp }) => !start || stamp > start.stamp),
    later,
  );
  const arrive = () =>
    (draft.ability = Math.max(draft.ability, arriving.get(draft.answered - before) ?? -Infinity));
  for (const answer of later) {
    arrive();
    takeIn(draft, answer, byId.get(answer.skill));
    watch?.(answer, draft);
  }
  arrive();
  return draft;
}

export function learn(learner: Learner, answer: Answer, skills: readonly Skill[]): Learner {
  const draft: Draft = {
    ...learner,
    skills: new Map(learner.skills),
    facts: new Map(learner.facts),
    doubts: new Map(learner.doubts),
  };
  const skill = skills.find(({ id }) => id === answer.skill);
  takeIn(draft, answer, skill);
  draft.recent = [answer, ...learner.recent.slice(0, RECENT - 1)];
  return draft;
}

/** `skill` is missing for a quiz answer, and for one from a newer version of the game. */
function takeIn(draft: Draft, answer: Answer, skill: Skill | undefined): void {
  const mashed = watchMashing(draft.doubts, answer);
  if (skill && answer.helped && answer.outcome === 'right') meet(draft, skill);
  else if (skill && !mashed) count(draft, answer, skill);
  draft.answered++;
}

/** A right answer after Show me says only that the child has met the skill. */
function meet(draft: Draft, { id }: Skill): void {
  if (!draft.skills.has(id))
    draft.skills.set(id, { ...UNTRIED, standing: { ...NEW_SKILL, mastery: 'learning' } });
}

function count(draft: Draft, answer: Answer, skill: Skill): void {
  const date = draft.dayOf(answer.at);
  const day = dayOfPlay(draft.lastPlayed, date);
  const right = answer.outcome === 'right';
  const before = draft.skills.get(skill.id) ?? UNTRIED;
  const { ability, edge } = estimateAfter(draft, before, skill, answer);
  const { returns, rests } = returnsAfter(draft, answer, day);

  draft.skills.set(skill.id, {
    edge,
    counted: before.counted + 1,
    streak: right ? before.streak + 1 : 0,
    lastLevel: answer.level,
    standing: standingAfter(before.standing, answer, day, topOfStandard(skill)),
    review: reviewAfter(before.review, right, day),
    inquiry: inquiryAfter(before.inquiry, answer),
    restDay: rests ? day : before.restDay,
  });
  if (answer.fact) draft.facts.set(answer.fact, factAfter(draft, answer.fact, answer));
  draft.lastPlayed = { date, day };
  draft.ability = ability;
  draft.returns = returns;
  draft.counted++;
  draft.streak = right ? draft.streak + 1 : 0;
}
