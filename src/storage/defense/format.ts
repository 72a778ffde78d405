import * as v from 'valibot';
import { DEFENDER_IDS, MAP_IDS, RANKS, type Defense, type Phase } from '../../rules/defense/run';
import { OUTCOMES } from '../../rules/learner/answer';
import { DIFFICULTIES, SUBJECTS } from '../../rules/quiz/quiz-question';
import { count, defineFormat, id } from '../format';
import { fits, response } from '../questions/input';
import { question } from '../questions/question';

const subject = v.picklist(SUBJECTS);

const verdict = v.picklist([...OUTCOMES, 'skipped']);

/** A question is saved whole, so that it outlives a change to its source. */
const asked = { boss: v.boolean(), question, earlier: v.optional(v.array(verdict)) };

const choices = {
  map: v.picklist(MAP_IDS),
  topics: v.nullable(
    v.object({
      difficulty: v.picklist(DIFFICULTIES),
      subjects: v.pipe(v.array(subject), v.nonEmpty()),
      pack: v.optional(id),
      myMath: v.optional(v.literal(true)),
    }),
  ),
};

const order = v.variant('type', [
  v.object({ type: v.literal('build'), tick: count, spot: count, kind: v.picklist(DEFENDER_IDS) }),
  v.object({ type: v.picklist(['upgrade', 'sell']), tick: count, spot: count }),
]);

function responseFits(phase: Phase): boolean {
  if (phase.name === 'asking') return fits(phase.question, phase.thinking?.response ?? null);
  return phase.name !== 'marked' || fits(phase.question, phase.chosen);
}

const run = v.nullable(
  v.object({
    seed: count,
    ...choices,
    round: v.pipe(count, v.minValue(1)),
    phase: v.pipe(
      v.variant('name', [
        v.object({ name: v.picklist(['building', 'won']) }),
        v.object({
          name: v.literal('asking'),
          ...asked,
          thinking: v.optional(v.object({ response, spentMs: count, helped: v.optional(v.boolean()) })),
        }),
        v.object({
          name: v.literal('marked'),
          ...asked,
          outcome: verdict,
          chosen: response,
        }),
      ]),
      v.check((phase) => responseFits(phase)),
    ),
    hearts: count,
    coins: count,
    defenders: v.array(
      v.nullable(v.object({ kind: v.picklist(DEFENDER_IDS), level: v.picklist(RANKS), unused: count })),
    ),
    fought: v.optional(v.object({ ticks: count, orders: v.array(order) })),
    winEntry: v.optional(id),
  }),
);

/** Format 1 held both modes, and is read by `released/child.ts`. */
export const defenseFormat = defineFormat<Defense>(
  2,
  v.object({
    run,
    records: v.record(id, v.object({ streak: count, asked: v.array(id) })),
    furthest: count,
    choices: v.optional(v.object(choices)),
  }),
);
