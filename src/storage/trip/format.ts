import * as v from 'valibot';
import { GRADES } from '../../rules/questions/skill';
import { STAGES, STOP_KINDS, type Today } from '../../rules/trip/today';
import { FIGHTER } from '../battle/fighter';
import { count, defineFormat, finite, id } from '../format';
import { fits, response } from '../questions/input';
import { question } from '../questions/question';

const talk = v.pipe(
  v.object({
    skills: v.array(id),
    size: count,
    marks: v.array(v.boolean()),
    question,
    example: v.optional(question),
    halfWorked: v.boolean(),
    given: v.optional(response),
  }),
  v.check(({ question, given = null }) => fits(question, given)),
);

const trip = v.object({
  seed: count,
  random: count,
  grade: v.picklist(GRADES),
  minutes: count,
  region: id,
  errand: id,
  episode: v.nullable(count),
  stops: v.pipe(v.array(v.picklist(STOP_KINDS)), v.minLength(2), v.maxLength(20)),
  finale: id,
  stage: v.picklist(STAGES),
  slide: count,
  trail: v.pipe(v.array(v.string()), v.nonEmpty()),
  foundSecret: v.boolean(),
  talk: v.optional(talk),
  room: v.optional(v.object({ tried: count, done: v.boolean() })),
  foe: v.optional(v.object({ hp: count, left: count })),
  asked: count,
  askedMs: count,
  worked: v.record(id, v.picklist(['new', 'learning', 'proficient', 'mastered'])),
  earned: v.object({ shells: count, ribbons: count }),
});

export const todayFormat = defineFormat<Today>(
  1,
  v.object({
    ...FIGHTER,
    story: count,
    storyBegan: v.optional(v.object({ at: finite, date: finite })),
    errands: v.array(id),
    trip: v.nullable(trip),
  }),
);
