import { expect, type Browser, type BrowserContext } from '@playwright/test';
import { startSite } from '../../e2e/support/site';
import { storedRows } from '../../e2e/support/stored';
import { releaseBuild } from '../release';
import { median, SLOWER, TABLET, type Measure, type Row } from './measure';
import { gzipBuild } from './size';

const RUNS = 7;
const RELEASE_FOLDER = '.cache/bench-release';
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

type Timed = { times?: Record<string, number> };

const FIRST_VISIT = ['player-create', 'new-game', 'world-0', 'skip'];
const RETURN_VISIT = ['player-card', 'continue', 'region-0', 'enter-region'];

/** Runs in the page. It presses each control the moment it exists, so that no time is a person's or the driver's. */
function hurryThrough(controls: string[]): void {
  const times: Record<string, number> = {};
  let arrive = () => {};
  const walking = new Promise<void>((resolve) => (arrive = resolve));
  Object.assign(window, { times, walking });
  setTimeout(arrive, 60_000);
  const look = () => {
    if (Number.isFinite(times.explore)) arrive();
    const screen = document.body?.dataset.screen;
    if (screen && !(screen in times)) {
      times[screen] = Infinity;
      // A screen counts once it has been painted.
      requestAnimationFrame(() => setTimeout(() => ((times[screen] = performance.now()), look())));
    }
    const control = document.querySelector<HTMLElement>(`[data-testid="${controls[0]}"]`);
    if (!control || !Number.isFinite(times.players)) return;
    controls.shift();
    setTimeout(() => control.click());
  };
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
}

async function visit(context: BrowserContext, url: string, controls: string[]) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  await page.addInitScript(hurryThrough, controls);
  await page.goto(url, { waitUntil: 'commit' });
  // Not Playwright's own wait, which runs a large script in the page. The gesture starts the sound, as a tap does.
  await devtools.send('Runtime.evaluate', { expression: 'walking', awaitPromise: true, userGesture: true });

  const result = await page.evaluate(() => {
    const { players = NaN, explore = NaN } = (window as Timed).times ?? {};
    const loads = [
      ...performance.getEntriesByType('navigation'),
      ...performance.getEntriesByType('resource'),
    ] as PerformanceResourceTiming[];
    const beforeFirstScreen = loads.filter(({ startTime }) => startTime < players && startTime >= 0);
    // The game starts fetching the rest as the first screen paints, and does not wait for it.
    const waitedFor = beforeFirstScreen.filter(
      ({ name, responseEnd }) => responseEnd <= players || name.includes('-600-'),
    );
    return { players, explore, bytes: waitedFor.reduce((sum, { transferSize }) => sum + transferSize, 0) };
  });
  await page.evaluate(() => navigator.serviceWorker.ready);
  // On a busy machine the save is seconds behind, and the next visit needs it to be past the story.
  const isSaved = async () => (await storedRows(page, 'saves')).some(({ row }) => !row.data.cutscene);
  await expect.poll(isSaved, { timeout: 60_000 }).toBe(true);
  await page.close();
  return result;
}

async function visits(browser: Browser, url: string, locale = 'en-US') {
  const context = await browser.newContext({ ...TABLET, locale });
  const first = await visit(context, url, FIRST_VISIT);
  const installed = await visit(context, url, RETURN_VISIT);
  await context.close();
  return { screen: first.players, bytes: first.bytes, walk: first.explore, installed: installed.explore };
}

type Start = Awaited<ReturnType<typeof visits>>;

function mediansOf(runs: readonly Start[]): Start {
  const of = (figure: keyof Start) => median(runs.map((run) => run[figure]));
  return { screen: of('screen'), bytes: of('bytes'), walk: of('walk'), installed: of('installed') };
}

/** The three take turns, so that a slow minute on the machine falls on them alike. */
async function takeTurns(browser: Browser, url: string) {
  gzipBuild(releaseBuild(), RELEASE_FOLDER);
  const site = await startSite(RELEASE_FOLDER);
  const [release, english, spanish]: Start[][] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    release.push(await visits(browser, site.url));
    english.push(await visits(browser, url));
    spanish.push(await visits(browser, url, 'es-MX'));
  }
  await site.stop();
  return { release: mediansOf(release), english: mediansOf(english), spanish: mediansOf(spanish) };
}

let measured: ReturnType<typeof takeTurns> | undefined;

/** In milliseconds and bytes, measured once for all the groups that need them. */
export const startsOf = (browser: Browser, url: string) => (measured ??= takeTurns(browser, url));

export const startUp: Measure = async ({ browser, url }) => {
  const { release, english, spanish } = await startsOf(browser, url);
  const against = (name: string, now: Start, figure: keyof Start, atMost?: number): Row[] => [
    { name: `Slow tablet: ${name}`, value: now[figure] / 1000, unit: 's' },
    {
      name: `  against the release's ${(release[figure] / 1000).toFixed(2)} s`,
      value: now[figure] / release[figure],
      unit: 'times',
      atMost,
    },
  ];
  const firstScreen = (language: string, now: Start): Row[] => [
    ...against(`first screen in ${language}`, now, 'screen', 1.1),
    { name: '  its bytes', value: now.bytes / 1000, unit: 'kB', atMost: 70 },
  ];
  return [
    ...firstScreen('English', english),
    ...firstScreen('Spanish', spanish),
    ...against('walking, first visit', english, 'walk', 1),
    ...against('walking, once installed', english, 'installed', 1.35),
  ];
};
