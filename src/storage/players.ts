import * as v from 'valibot';
import { ASSIGNED_WAYS } from '../rules/goals/assignment';
import { mergeCards, type PlayerCard } from '../rules/players/card';
import { CAT_NUMBERS, OUTFIT_NUMBERS } from '../rules/players/looks';
import { PICTURE_COUNT } from '../rules/players/password';
import { ANSWER_WAYS, PACES, QUESTION_SOURCES } from '../rules/players/player';
import { LEVELS } from '../rules/questions/question';
import { GRADES } from '../rules/questions/skill';
import { LANGUAGE_IDS } from '../rules/words/language';
import { count, defineFormat, field, fields, finite, id, stamped, upTo, type Trouble } from './format';
import type { Reader, Writer } from './stores';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const picture = upTo(PICTURE_COUNT - 1);
export const gradeOrNone = v.nullable(v.picklist(GRADES));
export const paceOrNone = v.nullable(v.picklist(PACES));
export const sourceOrNone = v.nullable(v.picklist(QUESTION_SOURCES));
export const answersOrNone = v.nullable(v.picklist(ANSWER_WAYS));
export const languageOrNone = v.nullable(v.picklist(LANGUAGE_IDS));
const switchOrNone = v.nullable(v.boolean());

export const ASSIGNMENT = {
  skills: v.array(id),
  tables: v.array(count),
  level: v.nullable(v.picklist(LEVELS)),
  pace: paceOrNone,
  target: v.pipe(count, v.minValue(1)),
  way: v.optional(v.picklist(ASSIGNED_WAYS)),
  game: v.optional(v.object({ kind: id, topic: v.string() })),
};

const goal = v.object({
  id,
  code: id,
  ...ASSIGNMENT,
  stamp: count,
  enteredAt: v.array(count),
  open: stamped(v.boolean()),
  celebrated: v.boolean(),
  rightBy: v.record(id, count),
  unnamedUntil: count,
});

/** Format 1 is read by `released/child.ts`, because its goals need the player's answers. */
export const cardFormat = defineFormat<PlayerCard>(
  2,
  v.object({
    id,
    details: fields({
      name: field(v.string()),
      look: field(v.object({ cat: v.picklist(CAT_NUMBERS), outfit: v.picklist(OUTFIT_NUMBERS) })),
      grade: field(gradeOrNone),
      password: field(v.tuple([picture, picture])),
      teacherPace: field(paceOrNone),
      teacherSource: field(sourceOrNone),
      teacherAnswers: field(answersOrNone),
      teacherCeiling: field(gradeOrNone),
      language: field(languageOrNone),
      readAloud: field(switchOrNone),
      largerText: field(switchOrNone),
      widerSpacing: field(switchOrNone),
      highContrast: field(switchOrNone),
      reducedMotion: field(switchOrNone),
      deleted: field(v.boolean()),
      classId: field(id),
      home: field(v.nullable(count)),
      standing: field(v.string()),
    }),
    settings: fields({
      language: field(v.picklist(LANGUAGE_IDS)),
      pace: field(v.picklist(PACES)),
      source: field(v.picklist(QUESTION_SOURCES)),
      answers: field(v.picklist(ANSWER_WAYS)),
      handsInBattles: field(v.boolean()),
      readAloud: field(v.boolean()),
      largerText: field(v.boolean()),
      widerSpacing: field(v.boolean()),
      highContrast: field(v.boolean()),
      reducedMotion: field(switchOrNone),
      leftHanded: field(v.boolean()),
      effectsVolume: field(volume),
      musicVolume: field(volume),
    }),
    joins: v.record(id, stamped(v.boolean())),
    goals: v.array(goal),
    carriedLevels: v.array(v.object({ id, stamp: count, ability: finite, undone: v.boolean() })),
    clearedScores: v.array(id),
    earned: v.optional(v.record(id, count), {}),
    arranged: v.optional(v.record(id, stamped(v.nullable(v.string()))), {}),
  }),
);

export interface StoredCards {
  cards: PlayerCard[];
  /** Those that are stored but cannot be read. They are left as they are. */
  unreadable: { id: string; trouble: Trouble }[];
}

export async function readCards(transaction: Reader): Promise<StoredCards> {
  const store = transaction.objectStore('players');
  const [keys, rows] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const stored: StoredCards = { cards: [], unreadable: [] };
  keys.forEach((key, index) => {
    const reading = cardFormat.read(rows[index]);
    if (reading.status === 'ok') stored.cards.push(reading.value);
    else stored.unreadable.push({ id: key, trouble: reading.status });
  });
  return stored;
}

/** `card` with whatever has been stored about it since, as by another tab. */
export async function refreshCard(transaction: Reader, card: PlayerCard): Promise<PlayerCard> {
  const stored = cardFormat.read(await transaction.objectStore('players').get(card.id));
  return stored.status === 'ok' ? mergeCards(stored.value, card) : card;
}

/** Merges `card` into the stored one. Does nothing where that is unreadable. */
export async function writeCard(transaction: Writer, card: PlayerCard): Promise<void> {
  const store = transaction.objectStore('players');
  const row = await store.get(card.id);
  const stored = cardFormat.read(row);
  if (row !== undefined && stored.status !== 'ok') return;
  await store.put(cardFormat.write(mergeCards(stored.status === 'ok' ? stored.value : card, card)), card.id);
}
