import { hurry } from '../scripts/soak/hurry';
import { planOf, SHRINE_IDS, type ShrineId } from '../src/rules/shrines/puzzle';
import { speak } from '../src/rules/words/show';
import type { Child } from './support/child';
import { middleOf } from './support/fingers';
import { Planner, taughtAt } from './support/planner';
import { expect, test } from './support/test';
import { drags } from './support/toys';

test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });
test.beforeEach(({ context }) => hurry(context, { world: 6, timers: 20 }));

const LEVEL = 9;

/** Opens a room, and gives its pieces and a check that its plan is the one that some presses make. */
async function enters(child: Child, id: ShrineId) {
  await child.returns({ shrines: taughtAt(LEVEL) });
  await child.presses('play-shrines', `shrine-${SHRINE_IDS.indexOf(id)}`);
  const { shrine, room } = await new Planner(child).reads();
  const { puzzle, examiner } = shrine;
  await child.steadies();
  return {
    first: examiner.solve(room)?.[0] ?? '',
    piece: (name: string) => child.page.locator(`[data-piece="${name}"]`),
    hasPlan: (...pieces: string[]) =>
      expect(child.find('room-plan')).toHaveText(
        speak(puzzle.describePlan(room, planOf(puzzle, room, pieces))),
      ),
  };
}

// A tap would fill the first place, so each of these is dragged to the second. Seed Sacks has a file of its own.
for (const [id, place, pressesFor] of [
  ['hop', 'slot-1', (card: string) => [`${card}@1`]],
  ['gates', 'slot-2', (gate: string) => ['slot-2', gate]],
] as const)
  test(`${id}: a finger drags a piece to a later place, and the very next tap counts @long`, async ({
    child,
  }) => {
    const { first, piece, hasPlan } = await enters(child, id);
    const undo = await middleOf(child.find('undo'));
    await drags(child, piece(first), piece(place));
    await hasPlan(...pressesFor(first));
    await child.page.touchscreen.tap(undo.x, undo.y);
    await hasPlan();
  });

test('ice: a finger drags a chisel to the plank, and a piece to a sled @long', async ({ child, page }) => {
  const { piece, hasPlan } = await enters(child, 'ice');
  await drags(child, piece('chisel-0'), piece('ice'));
  await hasPlan('chisel-0', 'ice');
  await expect(page.locator('.ice-blocks > *').nth(1)).toBeVisible();
  await child.steadies();
  await drags(child, piece('ice-0'), piece('sled-0'));
  await hasPlan('chisel-0', 'ice', 'ice-0', 'sled-0');
});

test('lifts: a finger drags a bundle to a hook and off again, and a wobble is a tap @long', async ({
  child,
}) => {
  const { piece, hasPlan } = await enters(child, 'lifts');
  await drags(child, piece('rack-0'), piece('hook-0'));
  await hasPlan('rack-0');
  await child.steadies();
  await drags(child, piece('hook-0'), piece('rack-3'));
  await hasPlan();

  const { x, y } = await middleOf(piece('rack-5'));
  await drags(child, { x, y }, { x: x + 17, y });
  await hasPlan('rack-5');
});
