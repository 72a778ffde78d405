import * as v from 'valibot';
import { MODES, OUTCOMES, type Answer } from '../rules/learner/answer';
import { LEVELS } from '../rules/questions/question';
import { keysOf, type Reader, type Writer } from './database';
import { defineFormat, type Trouble } from './format';

/** Answers are stored in blocks, because IndexedDB is slow for each row and quick for each byte. */
export const BLOCK_SIZE = 100;

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isId: Check = (value) => isText(value) && value !== '';
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isAmong = (allowed: readonly unknown[], value: unknown) => allowed.includes(value);

/** Plain checks, because a class has tens of thousands of answers and a schema would copy each, field by field. */
function isAnswer(value: unknown): boolean {
  const answer = Object(value) as Record<keyof Answer, unknown>;
  return (
    isId(answer.id) &&
    isId(answer.device) &&
    isCount(answer.at) &&
    isAmong(MODES, answer.mode) &&
    isId(answer.skill) &&
    isAmong(LEVELS, answer.level) &&
    isText(answer.question) &&
    isText(answer.rightAnswer) &&
    (answer.chosen === null || isText(answer.chosen)) &&
    isAmong(OUTCOMES, answer.outcome) &&
    (answer.misconception === undefined || isId(answer.misconception)) &&
    (answer.fact === undefined || isId(answer.fact)) &&
    isCount(answer.choicesShown) &&
    isCount(answer.ms)
  );
}

export const answersFormat = defineFormat(
  v.custom<Answer[]>((data) => Array.isArray(data) && data.every(isAnswer)),
);

export interface LearningRecord {
  /** Oldest first. */
  answers: Answer[];
  /** Blocks that cannot be read. They are left as they are. */
  unreadable: { trouble: Trouble; row: unknown }[];
}

/** Each answer once, oldest first, in the same order on every device. */
export function inOrder(answers: readonly Answer[]): Answer[] {
  const byId = new Map(answers.map((answer) => [answer.id, answer]));
  return [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

export async function readRecord(transaction: Reader, player: string): Promise<LearningRecord> {
  const rows = await transaction.objectStore('answers').getAll(keysOf(player));
  const unreadable: LearningRecord['unreadable'] = [];
  const answers = rows.flatMap((row) => {
    const reading = answersFormat.read(row);
    if (reading.status === 'ok') return reading.value;
    unreadable.push({ trouble: reading.status, row });
    return [];
  });
  return { answers: inOrder(answers), unreadable };
}

export async function appendAnswers(
  transaction: Writer,
  player: string,
  answers: readonly Answer[],
): Promise<void> {
  if (answers.length === 0) return;
  const store = transaction.objectStore('answers');
  const last = await store.openCursor(keysOf(player), 'prev');
  const reading = answersFormat.read(last?.value);
  const lastBlock = last?.key[1] ?? -1;

  // An unreadable block is never added to: the answers start a new one.
  const [firstBlock, all] =
    reading.status === 'ok' ? [lastBlock, [...reading.value, ...answers]] : [lastBlock + 1, answers];
  const blocks = Array.from({ length: Math.ceil(all.length / BLOCK_SIZE) }, (_, index) =>
    all.slice(index * BLOCK_SIZE, (index + 1) * BLOCK_SIZE),
  );
  await Promise.all(
    blocks.map((block, index) => store.put(answersFormat.write(block), [player, firstBlock + index])),
  );
}
