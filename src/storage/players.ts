import * as v from 'valibot';
import {
  CAT_COUNT,
  FIRST_MUSIC_VOLUME,
  NO_TEACHER_SETTINGS,
  PACES,
  QUESTION_SOURCES,
  type Player,
} from '../rules/players/player';
import { LEVELS } from '../rules/questions/question';
import { GRADES } from '../rules/questions/skill';
import type { Reader } from './database';
import { count, defineFormat, finite, id, upTo, type Trouble } from './format';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const goal = v.object({
  code: id,
  skills: v.array(id),
  tables: v.array(count),
  level: v.nullable(v.picklist(LEVELS)),
  pace: v.nullable(v.picklist(PACES)),
  target: v.pipe(count, v.minValue(1)),
  startedAt: count,
  endedAt: v.nullable(count),
  celebrated: v.boolean(),
});

export const playerFormat = defineFormat<Player>(
  v.pipe(
    v.object({
      id,
      otherIds: v.optional(v.array(id), []),
      name: v.string(),
      cat: v.pipe(upTo(CAT_COUNT), v.minValue(1)),
      grade: v.nullable(v.picklist(GRADES)),
      createdAt: count,
      profileChangedAt: v.optional(count),
      changedAt: count,
      settings: v.object({
        pace: v.picklist(PACES),
        source: v.picklist(QUESTION_SOURCES),
        readAloud: v.boolean(),
        largerText: v.boolean(),
        highContrast: v.boolean(),
        reducedMotion: v.nullable(v.boolean()),
        leftHanded: v.boolean(),
        effectsVolume: volume,
        musicVolume: v.optional(volume, FIRST_MUSIC_VOLUME),
      }),
      teacher: v.optional(
        v.object({
          pace: v.nullable(v.picklist(PACES)),
          source: v.nullable(v.picklist(QUESTION_SOURCES)),
          changedAt: count,
        }),
        NO_TEACHER_SETTINGS,
      ),
      clearedScores: v.optional(v.array(id), []),
      goals: v.optional(v.array(goal), []),
      carriedLevels: v.optional(v.array(v.object({ at: count, ability: finite })), []),
    }),
    v.transform((player) => ({ ...player, profileChangedAt: player.profileChangedAt ?? player.changedAt })),
  ),
);

export interface Roster {
  players: Player[];
  /** Players who are stored but cannot be read. They are left as they are. */
  unreadable: { id: string; trouble: Trouble }[];
}

export async function readRoster(transaction: Reader): Promise<Roster> {
  const store = transaction.objectStore('players');
  const [keys, rows] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const roster: Roster = { players: [], unreadable: [] };
  keys.forEach((key, index) => {
    const reading = playerFormat.read(rows[index]);
    if (reading.status === 'ok') roster.players.push(reading.value);
    else roster.unreadable.push({ id: key, trouble: reading.status });
  });
  return roster;
}
