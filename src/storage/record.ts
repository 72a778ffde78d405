import * as v from 'valibot';
import { OUTCOMES, type Answer } from '../rules/learner/answer';
import { LEVELS } from '../rules/questions/question';
import { defineFormat, isAmong, valueOr, type Row, type Trouble } from './format';
import { keysOf, type Reader, type Writer } from './stores';

/** Answers are stored in blocks, because IndexedDB is slow for each row and quick for each byte. */
export const BLOCK_SIZE = 100;

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isId: Check = (value) => isText(value) && value !== '';
const isIdsOrNone: Check = (value) => value === undefined || (Array.isArray(value) && value.every(isId));
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** Plain checks, because a class has tens of thousands of answers and a schema would copy each, field by field. */
function isAnswer(value: unknown): boolean {
  const answer = Object(value) as Record<keyof Answer, unknown>;
  return (
    isId(answer.id) &&
    isId(answer.device) &&
    isId(answer.writer) &&
    isCount(answer.number) &&
    isCount(answer.stamp) &&
    isCount(answer.at) &&
    (answer.goal === undefined || isId(answer.goal)) &&
    isId(answer.mode) &&
    isId(answer.skill) &&
    isAmong(LEVELS, answer.level) &&
    isText(answer.question) &&
    isText(answer.rightAnswer) &&
    (answer.chosen === null || isText(answer.chosen)) &&
    isAmong(OUTCOMES, answer.outcome) &&
    (answer.misconception === undefined || isId(answer.misconception)) &&
    (answer.fact === undefined || isId(answer.fact)) &&
    (answer.kind === undefined || isId(answer.kind)) &&
    isIdsOrNone(answer.offered) &&
    isIdsOrNone(answer.notOffered) &&
    (answer.example === undefined || isText(answer.example)) &&
    (answer.laps === undefined || isText(answer.laps)) &&
    (answer.checkUp === undefined || isText(answer.checkUp)) &&
    isCount(answer.choicesShown) &&
    isCount(answer.ms)
  );
}

/** Format 1 had only a tablet and a time. All else follows from those, so that it is the same on every tablet. */
function numberByTime(older: unknown): unknown {
  return (older as Pick<Answer, 'device' | 'at'>[]).map((answer) => ({
    ...answer,
    writer: `before-${answer.device}`,
    number: answer.at,
    stamp: answer.at,
  }));
}

export const answersFormat = defineFormat(
  2,
  v.custom<Answer[]>((data) => Array.isArray(data) && data.every(isAnswer)),
  { 1: numberByTime },
);

export interface LearningRecord {
  answers: Answer[];
  /** What cannot be read of each block. Such a block is left as it is. */
  unreadable: { trouble: Trouble; row: unknown }[];
}

/** Reads a block one answer at a time, so that an answer that cannot be read hides no other. */
function salvage(row: unknown): { answers: Answer[]; rest: unknown } {
  const block: Partial<Row> = Object(row);
  if (!Array.isArray(block.data)) return { answers: [], rest: row };
  const rest: unknown[] = [];
  const answers = block.data.flatMap((answer: unknown) => {
    const reading = answersFormat.read({ ...block, data: [answer] });
    if (reading.status !== 'ok') rest.push(answer);
    return valueOr(reading, []);
  });
  return { answers, rest: { ...block, data: rest } };
}

export function readBlocks(rows: readonly unknown[]): LearningRecord {
  const unreadable: LearningRecord['unreadable'] = [];
  const answers = rows.flatMap((row) => {
    const reading = answersFormat.read(row);
    if (reading.status === 'ok') return reading.value;
    const { answers: readable, rest } = salvage(row);
    unreadable.push({ trouble: reading.status, row: rest });
    return readable;
  });
  return { answers, unreadable };
}

/** In the order that they were stored. */
export async function readRecord(transaction: Reader, card: string): Promise<LearningRecord> {
  return readBlocks(await transaction.objectStore('answers').getAll(keysOf(card)));
}

export async function appendAnswers(
  transaction: Writer,
  card: string,
  answers: readonly Answer[],
): Promise<void> {
  if (answers.length === 0) return;
  const store = transaction.objectStore('answers');
  const last = await store.openCursor(keysOf(card), 'prev');
  const reading = answersFormat.read(last?.value);
  const lastBlock = last?.key[1] ?? -1;

  // An unreadable block is never added to: the answers start a new one.
  const [firstBlock, all] =
    reading.status === 'ok' ? [lastBlock, [...reading.value, ...answers]] : [lastBlock + 1, answers];
  const blocks = Array.from({ length: Math.ceil(all.length / BLOCK_SIZE) }, (_, index) =>
    all.slice(index * BLOCK_SIZE, (index + 1) * BLOCK_SIZE),
  );
  await Promise.all(
    blocks.map((block, index) => store.put(answersFormat.write(block), [card, firstBlock + index])),
  );
}
