import * as v from 'valibot';
import { LANTERNS, type Shrines } from '../../rules/shrines/progress';
import { SHRINE_IDS } from '../../rules/shrines/puzzle';
import { count, defineFormat, upTo } from '../format';

const level = v.pipe(count, v.minValue(1));

const shrine = v.object({
  levels: v.record(
    v.pipe(v.string(), v.regex(/^[1-9]\d*$/)),
    v.object({
      stars: upTo(3),
      rooms: count,
      lanterns: upTo(LANTERNS - 1),
      misses: count,
      missesRunning: count,
    }),
  ),
  taught: v.array(level),
  level,
});

export const shrinesFormat = defineFormat<Shrines>(
  1,
  v.object(v.entriesFromList(SHRINE_IDS, v.exactOptional(shrine))),
);
