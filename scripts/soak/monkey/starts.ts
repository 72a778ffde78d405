import { entersCorner } from '../../../e2e/support/teacher';
import { AdventureDriver } from '../../../src/testing/adventure-driver';
import { backupText, someChild } from '../../../src/testing/children';
import { someClass } from '../../../src/testing/class';
import { followedBy, someRibbons, someShells } from '../../../src/testing/villages';
import { veteran } from '../activities';
import type { QuickChild } from '../quick-child';
import { DOUBTFUL_SHEET } from './odd-input';

/** The presses that lead from the title to where an outing starts, so that deep screens get their share. */
const ROUTES = [
  ['open-teacher', 'tab-reports'],
  ['continue'],
  ['play-learning', 'continue-run'],
  ['play-castle', 'begin'],
  ['open-teacher', 'tab-packs'],
  ['new-game', 'world-0', 'confirm-new-game'],
  ['play-practice', 'grade-3', 'skill-times-tables', 'practice-keypad'],
  ['open-teacher', 'tab-roster'],
  ['play-arcade', 'begin'],
  ['continue', 'pause', 'run-away', 'confirm-run-away'],
  ['open-teacher', 'tab-assignments'],
  ['open-teacher', 'tab-plan', 'ready-made-year', 'year-3'],
  ['open-teacher', 'tab-plan', 'ready-made-year', 'year-3', 'lock-all-after-work', 'leave-teacher'],
  ['play-castle', 'begin', 'give-up', 'confirm-give-up'],
  ['open-settings'],
  ['open-teacher', 'tab-setup'],
  ['continue', 'pause', 'run-away', 'confirm-run-away', 'pause'],
  ['play-practice'],
  ['open-teacher', 'tab-backups'],
  ['play-today', 'skip'],
  ['continue', 'pause', 'run-away', 'confirm-run-away', 'pause', 'boat', 'island-0', 'enter-region'],
  ['enter-code'],
  ['play-learning'],
  ['play-sprint', 'begin'],
  ['play-sprint', 'sprint-untimed', 'begin'],
  ['play-learning', 'my-math', 'begin', 'confirm-new-run', 'speed-4', 'start-round'],
  ['open-village'],
  ['open-village', 'open-shop'],
  ['open-village', 'open-wardrobe'],
  ['open-village', 'open-friends'],
  ['open-teacher', 'tab-packs', 'pack-file', 'pack-columns'],
  ['play-shrines', 'shrine-0'],
  ['play-shrines', 'shrine-1'],
  ['play-shrines', 'shrine-2'],
  ['play-shrines', 'shrine-3'],
  ['play-shrines', 'shrine-4'],
  ['play-shrines', 'levels-0'],
  ['open-teacher', 'tab-setup', 'show-pairing', 'close', 'tab-collect'],
  ['open-teacher', 'tab-setup', 'show-pairing', 'close', 'leave-teacher', 'open-move'],
  ['open-teacher', 'tab-print'],
  ['open-teacher', 'tab-print', 'print-needs', 'see-pages'],
  ['open-teacher', 'open-sample'],
  ['play-together'],
  ['play-together', 'player-add', 'player-create', 'ready', 'ready'],
  // A device that nobody has used.
  null,
];

export interface Start {
  /** Each seed has its own start, so one outing can be replayed alone. */
  seed: number;
  /** "Not saved" otherwise only flashes by, while a save is slow. On a full disk it stays, on every screen. */
  fullDisk: boolean;
}

/** In the page. */
function refuseWrites(): void {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
}

export async function setsOut(child: QuickChild, { seed, fullDisk }: Start): Promise<void> {
  const route = ROUTES[seed % ROUTES.length];
  await child.opens();
  if (!route) return fullDisk ? child.page.evaluate(refuseWrites) : undefined;
  const { adventure: state, defense, shrines } = veteran(seed);
  const adventure = new AdventureDriver({ state }).meet().state;
  await child.restores(
    backupText(
      someChild({
        name: 'Abby',
        adventure,
        defense,
        shrines,
        edits: [someShells(2000), someRibbons(6), ...followedBy('plus-piglet', 1)],
      }),
      ...someClass(3, 40),
    ),
  );
  await child.press(child.find('player-card').filter({ hasText: 'Abby' }));
  await child.reaches('title');
  if (fullDisk) {
    await child.page.evaluate(refuseWrites);
    await child.presses('open-settings', 'setting-leftHanded', 'setting-leftHanded', 'close');
    await child.sees('not-saved');
  }
  for (const control of route) {
    if (control === 'open-teacher') await entersCorner(child);
    else if (control === 'pack-file') await child.find(control).setInputFiles(DOUBTFUL_SHEET);
    else await child.press(control);
  }
}
