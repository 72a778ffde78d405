import * as v from 'valibot';
import { CAT_COUNT, FIRST_MUSIC_VOLUME, PACES, QUESTION_SOURCES, type Player } from '../rules/players/player';
import { GRADES } from '../rules/questions/skill';
import type { Reader, Writer } from './database';
import { count, defineFormat, id, upTo, type Trouble } from './format';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const playerFormat = defineFormat<Player>(
  v.object({
    id,
    name: v.string(),
    cat: v.pipe(upTo(CAT_COUNT), v.minValue(1)),
    grade: v.nullable(v.picklist(GRADES)),
    createdAt: count,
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
  }),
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

/** Does nothing where the stored player is unreadable or was changed later, as by another tab. */
export async function writePlayer(transaction: Writer, player: Player): Promise<void> {
  const store = transaction.objectStore('players');
  const row = await store.get(player.id);
  const stored = playerFormat.read(row);
  if (row === undefined || (stored.status === 'ok' && stored.value.changedAt <= player.changedAt)) {
    await store.put(playerFormat.write(player), player.id);
  }
}
