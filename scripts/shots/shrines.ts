import { entersCode } from '../../e2e/support/codes';
import { Planner, taughtAt } from '../../e2e/support/planner';
import { entersCorner } from '../../e2e/support/teacher';
import { CATALOG } from '../../src/content/adventure/catalog';
import { SHRINE_IDS } from '../../src/rules/shrines/puzzle';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import { hurry } from '../soak/hurry';
import type { Tour } from './tour';

const QUICK_RUNS = { world: 4, timers: 8 };

const passed = (stars: number) => ({ stars, rooms: 4, lanterns: 0, misses: 0, missesRunning: 0 });

/** All that lies around the rooms. */
export const shrines: Tour = async (child, shoot) => {
  const planner = new Planner(child, 'script');
  const levels = {
    ...Object.fromEntries([3, 3, 2, 3, 1, 2, 3, 3, 2, 3, 1, 3].map((stars, at) => [at + 1, passed(stars)])),
    13: { ...passed(0), lanterns: 3 },
    14: { ...passed(0), misses: 3, missesRunning: 3 },
  };
  await hurry(child.page.context(), QUICK_RUNS);
  await child.returns({ shrines: { hop: { levels, level: 13, taught: [1] } } });
  await shoot('shrines-title');
  await child.presses('play-shrines');
  await child.find('shrine-4').locator('img').waitFor();
  await shoot('shrines');
  await child.press('levels-0');
  await shoot('shrine-path');
  await child.press('level-13');
  await child.find('guide').waitFor();
  await shoot('shrine-lesson');
  await planner.followsPaw();
  await child.press('next');
  await planner.plays('right');
  await child.press('next');
  await shoot('shrine-passed');
  await child.press('next-level');
  await child.find('easier').waitFor();
  await shoot('shrine-shown');

  await child.presses('back', 'back');
  await entersCorner(child, 'tab-assignments', 'assign-kind-shrine', 'assign-shrine-ice');
  await shoot('assign-shrine');
  await child.press('show-code');
  const code = (await child.find('assignment-code').getAttribute('data-text')) ?? '';
  await child.press('leave-teacher');
  await entersCode(child, code);
  await shoot('shrine-goal');
  await child.press('practice-goal');
  await child.find('guide').waitFor();
  await shoot('shrine-assigned');
};

/** Each shrine's first level. `room-proofs` shows the others. */
export const shrineRooms: Tour = async (child, shoot) => {
  const planner = new Planner(child, 'script');
  await hurry(child.page.context(), QUICK_RUNS);
  await child.returns({ shrines: taughtAt(1) });
  await child.press('play-shrines');
  for (const [number, id] of SHRINE_IDS.entries()) {
    await child.press(`shrine-${number}`);
    await planner.reads();
    await shoot(`shrine-${id}`);
    await planner.plays('wrong');
    await shoot(`shrine-${id}-missed`);
    await child.press('next');
    await planner.plays('right');
    await shoot(`shrine-${id}-solved`);
    await child.press('back');
  }
};

export const shrineDoors: Tour = async (child, shoot) => {
  await hurry(child.page.context(), QUICK_RUNS);
  await child.returns({ adventure: new AdventureDriver({ region: CATALOG.regions.at(-1)?.id }).state });
  await child.press('continue');
  for (const [number, id] of SHRINE_IDS.entries()) {
    await child.presses(`region-${number}`, 'enter-region', 'go-to', 'go-to-shrine');
    const fights = child.page.locator('body[data-screen=battle]');
    await child.page.locator('.by-shrine').or(fights).waitFor();
    // An enemy may stand in the only way there.
    if (await fights.count()) await child.presses('pause', 'run-away', 'confirm-run-away');
    await child.reaches('explore');
    await shoot(`shrine-door-${id}`);
    await child.press('pause');
  }
};
