import type { Assignment } from '../goals/assignment';
import { LEVELS } from '../shrines/puzzle';
import { skillOf, topicOf, type Topic } from '../shrines/topic';
import { SHRINE_LEVELS, SHRINES, TARGETS } from './frozen-lists';
import { digitFor, pack, Unpacker } from './mixed-radix';

export const shrineNumber = ({ id, from }: Topic, target: number): bigint =>
  pack([digitFor(target, TARGETS), [from, SHRINE_LEVELS]], BigInt(SHRINES.indexOf(id)));

export function shrineAt(number: bigint): Assignment | 'newer' {
  const digits = new Unpacker(number);
  const [target, from] = [digits.pick(TARGETS), digits.take(SHRINE_LEVELS)];
  const topic = topicOf(`shrine-${SHRINES[Number(digits.rest)]}-${from}`);
  return topic && from <= LEVELS
    ? { skills: [skillOf(topic)], tables: [], level: null, pace: null, target }
    : 'newer';
}
