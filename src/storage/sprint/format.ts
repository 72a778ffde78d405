import * as v from 'valibot';
import type { Sprints } from '../../rules/sprint/progress';
import { count, defineFormat, id } from '../format';

export const sprintFormat = defineFormat<Sprints>(
  1,
  v.object({
    course: id,
    run: v.nullable(v.object({ laps: v.string(), ms: count })),
    bests: v.record(id, v.object({ right: count, laps: v.string() })),
  }),
);
