// What the game believes about a child, carried to a tablet that does not have the answers behind it.
import * as v from 'valibot';
import { countLacking, joinTallies, notIn, tallyOf, type Tallies } from '../../rules/camera/tally';
import type { Learner, Start } from '../../rules/learner/learner';
import { addUpCards } from '../../rules/players/card';
import { LEVELS } from '../../rules/questions/question';
import type { Stamped } from '../../rules/stamps';
import type { ChildData } from '../belongings';
import { attempt, count, defineFormat, finite, id, valueOr, whole } from '../format';
import { talliesSchema } from './tallies';

const level = v.picklist(LEVELS);

const skill = v.object({
  edge: finite,
  counted: count,
  streak: count,
  lastLevel: level,
  standing: v.object({
    mastery: v.picklist(['new', 'learning', 'proficient', 'mastered']),
    lately: v.array(v.boolean()),
    since: count,
    breadth: v.object({ topLevel: v.boolean(), facts: v.array(id), wideFacts: v.boolean() }),
  }),
  review: v.nullable(v.object({ dueDay: count, passed: count })),
  inquiry: v.object({
    answers: count,
    suspicions: v.array(v.object({ mistake: id, evidence: finite, level })),
    tried: v.array(id),
  }),
  restDay: v.nullable(count),
});

const standingFormat = defineFormat(
  1,
  v.object({
    covers: talliesSchema,
    stamp: count,
    ability: finite,
    answered: count,
    counted: count,
    streak: count,
    lastPlayed: v.nullable(v.object({ date: finite, day: count })),
    skills: v.array(v.tuple([id, skill])),
    facts: v.array(v.object({ fact: id, skill: id, level, strength: finite })),
  }),
);

/** One that also covers a card from which the child has been parted is not theirs. */
function readStanding(data: readonly ChildData[]) {
  const text = addUpCards(data.map(({ card }) => card)).details.standing?.value ?? '';
  const standing = valueOr(
    attempt(() => whole(standingFormat.read(JSON.parse(text)))),
    null,
  );
  const isOwn = (other: string) => data.some(({ card }) => card.id === other);
  return standing && Object.keys(standing.covers).every(isOwn) ? standing : null;
}

/** Where a child's learner starts. There is none once this device has every answer that the standing covers. */
export function startOf(data: readonly ChildData[]): Start | undefined {
  const standing = readStanding(data);
  if (!standing) return undefined;
  const { covers, stamp, skills, facts, ...rest } = standing;
  if (data.every(({ card, answers }) => countLacking(covers[card.id] ?? {}, tallyOf(answers)) === 0))
    return undefined;

  const covered = new Set(data.flatMap(({ answers }) => answers.map((answer) => answer.id)));
  for (const { card, answers } of data)
    for (const answer of notIn(answers, covers[card.id])) covered.delete(answer.id);
  const learner = {
    ...rest,
    skills: new Map(skills),
    facts: new Map(facts.map((fact) => [fact.fact, fact])),
  };
  return { learner, covered, stamp };
}

const toThousandths = (_: string, value: unknown) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toFixed(3)) : value;

/** `learner` has taken in all of `data`, up to `stamp`. Of two standings, a merge keeps the one that covers more. */
export function standingOf(learner: Learner, data: readonly ChildData[], stamp: number): Stamped<string> {
  const before = readStanding(data)?.covers ?? {};
  const covers: Tallies = Object.fromEntries(
    data.map(({ card, answers }) => [card.id, joinTallies(before[card.id], tallyOf(answers))]),
  );
  const { ability, answered, counted, streak, lastPlayed } = learner;
  const lists = {
    skills: [...learner.skills] as [string, v.InferOutput<typeof skill>][],
    facts: [...learner.facts.values()],
  };
  const row = standingFormat.write({
    covers,
    stamp,
    ability,
    answered,
    counted,
    streak,
    lastPlayed,
    ...lists,
  });
  return { value: JSON.stringify(row, toThousandths), by: 'child', count: answered };
}
