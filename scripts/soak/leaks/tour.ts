import { CATALOG } from '../../../src/content/adventure/catalog';
import type { Random } from '../../../src/rules/random';
import { ACTIVITIES, findsBattle, rightChoice } from '../activities';
import type { QuickChild } from '../quick-child';

export const REGIONS = CATALOG.regions.length;

const WAYS_OUT = {
  learning: ['pause', 'leave-run', 'back'],
  castle: ['back'],
  together: ['pause', 'switch-player', 'player-card'],
  sprint: ['pause', 'leave-run', 'back'],
  practice: ['back', 'back'],
};

/** Plays any battle that is going on to its end. */
async function fights(child: QuickChild, random: Random): Promise<void> {
  for (let seen; (seen = await child.sees('choice', 'next', 'go-to')) !== 'go-to';) {
    if (seen === 'next') await child.tries('next');
    else await child.chooses(random.chance(0.9) ? await rightChoice(child) : random.int(0, 3));
  }
}

/** To the world map, fighting whoever catches Mimi first. */
async function leavesRegion(child: QuickChild, random: Random): Promise<void> {
  do await fights(child, random);
  while (!(await child.tries('pause', 'explore')));
}

/** From the title, through a region and its battles, and back. */
export async function visitsRegion(child: QuickChild, region: number, battles: number, random: Random) {
  const enter = () => child.presses(`region-${region}`, 'enter-region');
  await child.press('continue');
  await enter();
  for (let battle = 0; battle < battles; battle++) {
    // A region with nobody left fills up when Mimi comes back.
    while (!(await findsBattle(child))) await leavesRegion(child, random).then(enter);
    await fights(child, random);
  }
  await leavesRegion(child, random);
  await child.press('back');
  await child.reaches('title');
}

/** From the title, gives an answer in each of the other games and leaves it. */
export async function visitsOtherGames(child: QuickChild, random: Random): Promise<void> {
  for (const name of ['learning', 'castle', 'together', 'sprint', 'practice'] as const) {
    await ACTIVITIES[name].enter(child);
    const answer = await ACTIVITIES[name].nextAnswer(child, random);
    await answer();
    await child.presses(...WAYS_OUT[name]);
    await child.reaches('title');
  }
}
