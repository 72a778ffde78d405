import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from '../../src/rules/words/language';
import { childrenSpeak } from '../../src/testing/children';
import { oneOf, readFlags, UsageError } from '../flags';
import * as adventure from './adventure';
import { ANSWER_TOURS } from './answers';
import { camera } from './camera';
import * as castle from './castle';
import { cats } from './cats';
import { codes } from './codes';
import { corner } from './corner';
import * as defense from './defense';
import { cards, help } from './help';
import * as islands from './islands';
import { listening } from './listening';
import * as menus from './menus';
import { packs } from './packs';
import { planner, planned } from './plans';
import { garden, practice, practiceReview, practiceToys } from './practice';
import { printing } from './printing';
import { reports, sampleClass } from './reports';
import { rosters } from './rosters';
import * as shrines from './shrines';
import { SIZES } from './sizes';
import * as sprint from './sprint';
import { together, togetherCrowded } from './together';
import type { Tour } from './tour';
import { TRIP_TOURS } from './trip';
import * as checkUps from './check-ups';
import * as village from './village';

export { SIZES };

export const TOURS = {
  ...menus,
  ...adventure,
  ...islands,
  ...castle,
  ...defense,
  ...shrines,
  ...sprint,
  ...village,
  ...checkUps,
  ...TRIP_TOURS,
  together,
  togetherCrowded,
  garden,
  practice,
  practiceReview,
  ...ANSWER_TOURS,
  help,
  listening,
  cards,
  practiceToys,
  corner,
  camera,
  rosters,
  cats,
  codes,
  planner,
  planned,
  reports,
  sampleClass,
  printing,
  packs,
};

/** The classes that a player's settings put on the page. They are set directly, because not every stop has a player. */
export const AIDS = ['larger-text', 'wider-spacing', 'high-contrast', 'left-handed'];

export function setAids(page: Page, aids: readonly string[], on = true): Promise<unknown> {
  return page.evaluate(
    ({ aids, on }) => {
      for (const name of aids) document.documentElement.classList.toggle(name, on);
      // The canvas and what lies over it follow the new layout a frame later.
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    },
    { aids, on },
  );
}

/** The command's arguments: names, and then perhaps `--lang`. Ends the command at one that it does not know. */
export function readArguments(
  known: string[],
  lang: LanguageId = 'en',
): { named: string[]; lang: LanguageId } {
  const args = process.argv.slice(2);
  const firstFlag = args.findIndex((arg) => arg.startsWith('--'));
  const flags = firstFlag < 0 ? [] : args.splice(firstFlag);
  try {
    const unknown = args.find((name) => !known.includes(name));
    if (unknown)
      throw new UsageError(`There is no tour or size called "${unknown}". Choose from: ${known.join(', ')}.`);
    return { named: args, lang, ...readFlags(flags, { lang: oneOf(LANGUAGE_IDS) }) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

/** Where a size's pictures go: `shots/phone`, or `shots/phone-es-larger-text`. */
export const folderOf = (size: string, lang: LanguageId, ...more: string[]) =>
  ['shots/' + size, ...(lang === 'en' ? [] : [lang]), ...more].join('-');

/** The entries of `table` that were named, or all of them where nothing in `group` was. */
export function chosen<T>(named: string[], table: Record<string, T>, group: object = table): [string, T][] {
  const narrowed = named.some((name) => name in group);
  return Object.entries(table).filter(([name]) => !narrowed || named.includes(name));
}

interface Plan {
  browser: Browser;
  url: string;
  tours: [string, Tour][];
  sizes: [string, (typeof SIZES)['tablet']][];
  /** How many tours run side by side. */
  atOnce: number;
  /** Of the browser, the teacher and every child. */
  lang: LanguageId;
  device?: BrowserContextOptions;
  /** Before a tour opens the game. */
  atStart?(page: Page): Promise<void>;
  atStop(page: Page, size: string, stop: string): Promise<void>;
}

/** Takes each tour at each size. One that fails makes a last stop where it stands, and fails the command. */
export async function takeTours(plan: Plan): Promise<void> {
  const { browser, url, tours, sizes, atOnce, lang, device, atStart, atStop } = plan;
  const { locale } = LANGUAGES[lang];
  childrenSpeak(lang);
  const jobs = sizes.flatMap((size) => tours.map((tour) => ({ size, tour })));
  async function work(): Promise<void> {
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      const [[size, { touch, ...viewport }], [name, tour]] = [job.size, job.tour];
      const context = await browser.newContext({
        viewport,
        hasTouch: touch,
        isMobile: touch,
        locale,
        ...device,
      });
      const page = await context.newPage();
      page.on('pageerror', (error) => console.error(error));
      await atStart?.(page);
      const stopAt = (stop: string) => atStop(page, size, stop);
      await tour(new Child(page, url, touch), stopAt).catch(async (error: unknown) => {
        console.error(`The tour "${name}" failed at ${size} size:`, error);
        process.exitCode = 1;
        await stopAt(`failed-${name}`);
      });
      await context.close();
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
}
