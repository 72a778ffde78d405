import * as v from 'valibot';
import type { Tallies } from '../../rules/camera/tally';
import { count, id } from '../format';

const run = v.pipe(
  v.strictTuple([count, count]),
  v.check(([from, to]) => from <= to),
);

export const talliesSchema: v.GenericSchema<unknown, Tallies> = v.record(id, v.record(id, v.array(run)));
