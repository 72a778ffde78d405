import type { Random } from '../../random';
import { giveaways } from './giveaways';
import type { Lineup } from './lineup';

const HAND_SIZE = 10;
/** Of three wrong choices, how many should on average show a misconception, and how hard to insist. */
const TAGS_WANTED = 1.9;
const TAGS_WEIGHT = 1;

/**
 * No one lineup is fair, since the answer always has some rank. So this deals a hand of them, each the one
 * that best cancels what those before it give away. Across the hand, every trick wins about one time in four.
 * One of the hand is picked at random, and dealing stops there.
 */
export function pickFromFairHand(lineups: readonly Lineup[], random: Random): Lineup | undefined {
  const scored = lineups.map((lineup) => ({
    lineup,
    edges: giveaways([lineup[0].look, lineup[1].look, lineup[2].look, lineup[3].look]),
    tags: lineup.filter((choice) => choice.mistake).length,
  }));
  const edgesSoFar = new Float64Array(scored[0]?.edges.length ?? 0);
  let dealt: Lineup | undefined;
  let tagsOwed = 0;

  function unfairnessWith({ edges, tags }: (typeof scored)[number]): number {
    let unfairness = TAGS_WEIGHT * Math.max(0, tagsOwed - tags) ** 2;
    for (let i = 0; i < edges.length; i++) {
      const edge = (edges[i] ?? 0) + (edgesSoFar[i] ?? 0);
      // Beating chance counts three times as much as falling short of it. A branch here doubles the cost.
      unfairness += edge * (2 * edge + Math.abs(edge));
    }
    return unfairness;
  }

  for (let toDeal = random.int(1, HAND_SIZE); toDeal > 0; toDeal--) {
    tagsOwed += TAGS_WANTED;
    const unfairness = scored.map(unfairnessWith);
    const best = scored[unfairness.indexOf(Math.min(...unfairness))];
    if (!best) break;
    dealt = best.lineup;
    best.edges.forEach((edge, i) => (edgesSoFar[i] = edge + (edgesSoFar[i] ?? 0)));
    tagsOwed -= best.tags;
  }
  return dealt;
}
