import { loadDice } from '../../../e2e/support/dice';
import { paintNothing } from '../../../e2e/support/economy';
import { watchForFaults } from '../../../e2e/support/test';
import { createRandom } from '../../../src/rules/random';
import type { Row } from '../../bench/measure';
import { veteran } from '../activities';
import { share, type Group } from '../group';
import { hurry } from '../hurry';
import { QuickChild } from '../quick-child';
import { census, NODES } from './census';
import { heapByKind } from './heap';
import { REGIONS, visitsOtherGames, visitsRegion } from './tour';

const [BATTLES, REGION_CHANGES] = [200, 20];
/** docs/testing.md gives the reasons. */
const HEAP_ALLOWANCE = { kB: 200, kBAnAnswer: 0.5 };
/** The music player's cache need not be full after a warm-up. */
const TUNES_KEPT = 3;
/** Painting and making tunes would take most of a small sample's time. */
const SMALL_BELOW = 5;

const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);
const growth = (before: Map<string, number>, after: Map<string, number>) =>
  [...after].map(([name, value]) => [name, value - (before.get(name) ?? 0)] as const);

export const leaks: Group = async ({ browser, url, seed, size }) => {
  const [battles, changes] = [share(BATTLES, size), share(REGION_CHANGES, size)];
  const regions = Math.min(REGIONS, changes);
  const random = createRandom(seed);
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, hasTouch: true });
  try {
    const failures = watchForFaults(context, url);
    await loadDice(context, seed);
    if (size < SMALL_BELOW) await context.addInitScript(paintNothing);
    await hurry(context, { world: 6, timers: 6 });
    const child = new QuickChild(await context.newPage(), url);
    const devtools = await context.newCDPSession(child.page);

    /** Every tour ends with battles in the first region and a look into the last, so the same pictures are cached. */
    const tour = async (visits: number, fights: number) => {
      for (let left = visits; left > 0; left--) {
        const here = Math.ceil(fights / left);
        if (left % 2 === 1) await visitsOtherGames(child, random);
        await visitsRegion(child, (left - 1) % regions, here, random);
        fights -= here;
      }
      await visitsRegion(child, REGIONS - 1, 0, random);
      const { stats } = await child.saved();
      return {
        battles: stats.battlesWon + stats.battlesLost,
        answers: (await child.record()).length,
        counts: await census(devtools),
        heap: await heapByKind(devtools),
      };
    };

    const player = veteran(seed);
    await child.returns(
      size < SMALL_BELOW ? { ...player, settings: { ...player.settings, musicVolume: 0 } } : player,
    );
    const before = await tour(regions, regions);
    const after = await tour(changes, battles);

    // The browser now and then holds a removed node for a while. A leak grows again in the next tour, and that does not.
    const nodesOf = ({ counts }: typeof after) => counts.get(NODES) ?? NaN;
    const again = nodesOf(after) > nodesOf(before) && (await tour(changes, battles));
    const counts = new Map(growth(before.counts, after.counts));
    if (again) counts.set(NODES, nodesOf(again) - nodesOf(after));

    const answers = after.answers - before.answers;
    const heap = growth(before.heap, after.heap).sort(([, a], [, b]) => b - a);
    const rows: Row[] = [
      {
        name: 'Battles fought to the end',
        value: after.battles - before.battles,
        unit: '',
        atLeast: battles,
      },
      { name: 'Regions entered', value: changes + 1, unit: '' },
      {
        name: 'Visits to each of the defense, the castle and Practice',
        value: Math.ceil(changes / 2),
        unit: '',
      },
      { name: 'Answers added to the learning record', value: answers, unit: '' },
      {
        name: `Heap: growth from ${Math.round(sum(before.heap.values()) / 1000)} kB`,
        value: (sum(after.heap.values()) - sum(before.heap.values())) / 1000,
        unit: 'kB',
        atMost: Math.round(HEAP_ALLOWANCE.kB + HEAP_ALLOWANCE.kBAnAnswer * answers),
      },
      ...[...counts].map(([name, value]) => ({
        name: `${name}: growth from ${before.counts.get(name)}`,
        value,
        unit: '',
        atMost: name === 'Sound buffers' ? TUNES_KEPT : 0,
      })),
    ];
    const most = heap.slice(0, 5).map(([kind, bytes]) => `${kind} ${Math.round(bytes / 1000)} kB`);
    const notes = [`The heap grew most in: ${most.join(', ')}`];
    if (again)
      notes.push(`The nodes grew by ${nodesOf(after) - nodesOf(before)}, so their row is of a second tour.`);
    return { rows, notes, failures };
  } finally {
    await context.close();
  }
};
