import { chromium, type Browser } from '@playwright/test';
import { codeIn, filmScreen, showToCamera, withFakeCamera } from '../../e2e/support/camera';
import { Child } from '../../e2e/support/child';
import { CLASS, classFile, opensAsTablet, signsIn } from '../../e2e/support/paired';
import { copyDatabase, layDown } from '../../e2e/support/seed';
import { entersCorner } from '../../e2e/support/teacher';
import { createCatcher, FRAME_MS } from '../../src/rules/camera/fountain';
import { createRandom } from '../../src/rules/random';
import { noteHandIn } from '../../src/storage/camera/collect';
import { gatherHandIn, hearWhatArrived } from '../../src/storage/camera/hand-in';
import { read } from '../../src/storage/database';
import { readRoster } from '../../src/storage/roster';
import { merge } from '../../src/storage/testing/backups';
import { newDevice, useDevice, useOnDays } from '../../src/storage/testing/fresh-database';
import type { SomeChild } from '../../src/testing/children';
import { launchOptions } from '../browser.js';
import { ANSWERS_A_WEEK, busyChild, weeksAgo } from './busy-child';
import { median, TABLET, type Measure, type Row } from './measure';

const BUDGET_SECONDS = 10;
const FILMED = 96;
const LOST = 0.2;
const TRIALS = 200;

type Film = Awaited<ReturnType<typeof filmScreen>>;

/** Seconds until the stream that is shown most is whole, for cameras that join anywhere and lose any fifth. */
function trials(film: Film): number[] {
  const random = createRandom(1);
  const codes = film.map(({ shot }) => codeIn(shot) ?? new Uint8Array());
  const names = codes.map(createCatcher()).map((caught) => caught?.name);
  const wanted = names.toSorted()[names.length / 2];
  const frameMs = (film.at(-1).at - film[0].at) / (film.length - 1);
  return Array.from({ length: TRIALS }, () => {
    const [catchFrame, from] = [createCatcher(), random.int(0, codes.length - 1)];
    const seen = codes.findIndex((_, count) => {
      const caught = random.chance(LOST) ? null : catchFrame(codes[(from + count) % codes.length]);
      return caught?.whole && caught.name === wanted;
    });
    return seen < 0 ? Infinity : ((seen + 1) * frameMs) / 1000;
  }).sort((a, b) => a - b);
}

/** From the camera's first picture until `done` is on the page. Every fifth frame is lost. */
async function timeArrival(receiver: Child, film: Film, opensCamera: () => Promise<void>, done: string) {
  showToCamera(film.map(({ shot }, index) => (index % 5 === 2 ? null : shot)));
  const watch = await receiver.page.evaluateHandle(
    (selector) => ({
      seconds: new Promise<number>((resolve) => {
        let began = NaN;
        addEventListener('playing', () => (began = performance.now()), { capture: true, once: true });
        setInterval(
          () => document.querySelector(selector) && resolve((performance.now() - began) / 1000),
          20,
        );
        setTimeout(resolve, 60_000, Infinity);
      }),
    }),
    done,
  );
  await opensCamera();
  return watch.evaluate(({ seconds }) => seconds);
}

function rowsOf(name: string, film: Film, seconds: number, atMost?: number): Row[] {
  const times = trials(film);
  return [
    { name, value: seconds, unit: 's', atMost },
    { name: '  its frames alone, joined anywhere: median', value: median(times), unit: 's' },
    { name: '  and 19 times in 20', value: times[TRIALS * 0.95], unit: 's', atMost },
  ];
}

/** Both sides' databases, where the teacher has collected each week but this one, and last handed out `weeks` ago. */
async function afterWeeks(children: SomeChild[], weeks: number | null) {
  const [tablet, teacher] = [newDevice('tablet'), newDevice('teacher')];
  for (let ago = weeks ?? 1; ago > 0; ago--) {
    const file = classFile(children.map((child) => weeksAgo(child, ago)));
    useDevice(tablet);
    await Promise.all([merge([file]), useOnDays(1)]);
    const [{ note }] = await gatherHandIn(CLASS.id, (await read(readRoster)).players, 1);
    if (ago === weeks)
      await hearWhatArrived(CLASS.id, { arrived: note.holds, editions: { [note.book]: note.edition } }, []);
    useDevice(teacher);
    await merge([file]);
    await noteHandIn({ from: CLASS, device: 'tablet', files: [] }, note, 0);
  }
  const teachers = await copyDatabase();
  useDevice(tablet);
  await merge([classFile(children)]);
  return { teachers, tablets: { ...(await copyDatabase()), localStorage: { 'mimi-vs-math:number': '1' } } };
}

async function device(browser: Browser, url: string, database?: unknown): Promise<Child> {
  const child = new Child(await browser.newPage({ ...TABLET, serviceWorkers: 'block' }), url);
  if (!database) return child;
  await layDown(child.page, url, database);
  await child.opens();
  return child;
}

export const camera: Measure = async ({ url }) => {
  const browser = await chromium.launch(withFakeCamera(launchOptions()));
  const children = [
    await busyChild('Ana', 5, 30 * ANSWERS_A_WEEK),
    await busyChild('Ben', 5, 6 * ANSWERS_A_WEEK),
  ];
  const lately = children.map((child) => ({ ...child, answers: child.answers.slice(-6 * ANSWERS_A_WEEK) }));
  const rows: Row[] = [];
  const holds: number[] = [];
  async function filmed(sender: Child): Promise<Film> {
    const film = await filmScreen(sender, FILMED);
    holds.push(...film.slice(1).map(({ at }, index) => at - film[index].at));
    await sender.page.close();
    return film;
  }

  for (const [name, weeks, atMost] of [
    ['Handing in 400 answers, a fifth of the frames lost', 1, BUDGET_SECONDS],
    ['The same with no hand-out for a month', 5, BUDGET_SECONDS],
    ['The same with no hand-out all year', null, undefined],
  ] as const) {
    const { tablets, teachers } = await afterWeeks(lately, weeks);
    const tablet = await device(browser, url, tablets);
    await tablet.press('hand-in');
    const film = await filmed(tablet);
    const teacher = await device(browser, url, teachers);
    await entersCorner(teacher);
    const before = (await teacher.record()).length;
    const seconds = await timeArrival(teacher, film, () => teacher.press('tab-collect'), '[data-status=in]');
    const arrived = (await teacher.record()).length - before;
    rows.push(...rowsOf(name, film, seconds, atMost), {
      name: '  answers that arrived',
      value: arrived,
      unit: '',
      atLeast: 400,
    });
    await teacher.page.close();
  }

  const [home, away] = [await device(browser, url), await device(browser, url)];
  await opensAsTablet(home, 1, classFile(children));
  await signsIn(home, children[0]);
  await home.press('open-move');
  const film = await filmed(home);
  await opensAsTablet(away, 2, classFile([]));
  const seconds = await timeArrival(away, film, () => away.press('scan'), '[data-testid=arrived]');
  await browser.close();
  return [
    ...rows,
    ...rowsOf('Moving a year’s play, a fifth of the frames lost', film, seconds, BUDGET_SECONDS),
    // The browser rounds its clock.
    {
      name: 'The shortest time that a code was held',
      value: Math.min(...holds),
      unit: 'ms',
      atLeast: FRAME_MS - 1,
    },
  ];
};
