import { SHRINE_IDS, type ShrineId } from './puzzle';

/** A shrine's idea, by its first level. In an assignment `from` may be 0, for each child's own level. */
export interface Topic {
  id: ShrineId;
  from: number;
}

/** What stands for a topic in the place of a skill's id, in the learning record and in goals: `shrine-ice-11`. */
export const skillOf = ({ id, from }: Topic) => `shrine-${id}-${from}`;

export function topicOf(skill: string): Topic | undefined {
  const [, name, from] = /^shrine-(\w+)-(\d+)$/.exec(skill) ?? [];
  const id = SHRINE_IDS.find((each) => each === name);
  return id && { id, from: Number(from) };
}
