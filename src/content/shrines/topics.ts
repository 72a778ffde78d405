import { msg } from '@lingui/core/macro';
import type { Idea, ShrineId } from '../../rules/shrines/puzzle';
import type { Topic } from '../../rules/shrines/topic';
import type { Message } from '../../rules/words/text';
import { IDEAS as GATES } from './gates/ideas';
import { IDEAS as HOP } from './hop/ideas';
import { IDEAS as ICE } from './ice/ideas';
import { IDEAS as LIFTS } from './lifts/ideas';
import { SHRINE_NAMES } from './names';
import { IDEAS as SACKS } from './sacks/ideas';

export const IDEAS: Record<ShrineId, readonly Idea[]> = {
  hop: HOP,
  sacks: SACKS,
  gates: GATES,
  ice: ICE,
  lifts: LIFTS,
};

/** A whole shrine has none. */
export const ideaOf = ({ id, from }: Topic) => IDEAS[id].filter((idea) => idea.from <= from).at(-1);

export function topicName(topic: Topic): Message {
  const [shrine, idea] = [SHRINE_NAMES[topic.id], ideaOf(topic)?.name];
  return idea ? msg`${shrine}: ${idea}` : shrine;
}
