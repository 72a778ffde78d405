// A year's card and games would take longer to show than a week's answers. Their parts merge one by one, so only those
// that have changed need to go.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { fingerprint } from '../../rules/contents';
import type { PlayerCard } from '../../rules/players/card';
import type { Belongings } from '../belongings';
import { without } from '../format';

/** What every copy of a card carries. A standing is for a tablet that lacks the record, and the teacher has that. */
export function bareCard(card: PlayerCard): PlayerCard {
  const details = without(card.details, ['standing']);
  return { ...card, details, goals: [], earned: {}, arranged: {} };
}

/** The parts of `child` whose digests are `wanted`, or `null` where there is none. Every digest is offered once. */
export function partsOf(child: Belongings, wanted: (digest: string) => boolean): Belongings | null {
  const { card } = child;
  let found = false;
  function keep<T>(kind: string, items: readonly T[]): T[] {
    const digestOf = (item: T) =>
      bytesToHex(sha256(utf8ToBytes(fingerprint([card.id, kind, item])))).slice(0, 16);
    const kept = items.filter((item) => wanted(digestOf(item)));
    found ||= kept.length > 0;
    return kept;
  }
  const keepNamed = <T>(kind: string, named: Record<string, T>) =>
    Object.fromEntries(keep(kind, Object.entries(named)));

  keep('card', [bareCard(card)]);
  const parts = {
    card: {
      ...bareCard(card),
      goals: keep('goal', card.goals),
      earned: keepNamed('earned', card.earned),
      arranged: keepNamed('arranged', card.arranged),
    },
    saves: keep('save', child.saves),
    earlier: keep('earlier', child.earlier),
    scores: keep('score', child.scores),
  };
  return found ? parts : null;
}

export function digestsOf(child: Belongings): string[] {
  const digests: string[] = [];
  partsOf(child, (digest) => Boolean(digests.push(digest)));
  return digests;
}
