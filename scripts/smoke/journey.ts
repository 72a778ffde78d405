import assert from 'node:assert/strict';
import { answerForAdults } from '../../e2e/support/teacher';
import type { Site } from '../../e2e/support/site';
import { until } from './driver';
import type { Visitor } from './visitor';

type Leg = (visitor: Visitor, site: Site) => Promise<void>;

/** It holds the keys that walk and act. */
const NAME = 'wasd sad';

/** In the page. */
function stageIsPainted(): boolean {
  const canvas = document.querySelector<HTMLCanvasElement>('.stage canvas');
  const pixels = canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data;
  return new Set(pixels && new Uint32Array(pixels.buffer)).size > 1000;
}

/** In the page: how far the panel with the choices can scroll. */
function overflowOfQuestion(): number {
  const panel = document.querySelector('[data-testid=choice]')?.closest('.panel');
  return panel ? panel.scrollHeight - panel.clientHeight : NaN;
}

/** In the page: the empty space at the foot of the first group of options. */
function slackInOptions(): number {
  const [group, list] = ['.options', '.option-list'].map((part) =>
    document.querySelector(part)?.getBoundingClientRect(),
  );
  return group && list ? Math.round(group.bottom - list.bottom) : NaN;
}

/** In the page: the game's next write stays open, as it does for a while on a slow disk. */
function holdNextWrite(): void {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...row) {
    IDBObjectStore.prototype.put = put;
    document.body.dataset.writing = 'yes';
    const keepBusy = () => void (this.count().onsuccess = keepBusy);
    keepBusy();
    return put.apply(this, row);
  };
}

async function seesStage(visitor: Visitor, screen: string, picture = screen): Promise<void> {
  await visitor.reaches(screen);
  await until(`the stage of "${screen}" to be painted`, () => visitor.driver.evaluate(stageIsPainted));
  await visitor.shoots(picture);
}

/** Presses a choice, and waits for the answer to be stored. */
async function answers(visitor: Visitor, index: number): Promise<void> {
  const before = await visitor.countsAnswers();
  await visitor.press('choice', index);
  await until('the answer to be stored', async () => (await visitor.countsAnswers()) === before + 1);
}

async function comesBack(visitor: Visitor, site: Site): Promise<void> {
  await visitor.driver.open('about:blank');
  await visitor.driver.open(site.url);
  await visitor.press('player-card');
  await visitor.reaches('title');
}

/** In order: each leg starts where the one before ended. */
export const JOURNEY: Record<string, Leg> = {
  async 'makes a player'(visitor, site) {
    await visitor.driver.open(site.url);
    await visitor.sees('offline-status', 'Ready offline');
    await visitor.types('player-name', NAME);
    await visitor.shoots('players');
    await visitor.press('player-create');
    await visitor.sees('switch-player', NAME);
    await visitor.shoots('title');
  },

  async walks(visitor) {
    await visitor.presses('new-game', 'world-0');
    await visitor.reaches('cutscene');
    await visitor.shoots('cutscene');
    await visitor.press('skip');
    await seesStage(visitor, 'explore');
    await until('Mimi to walk', async () => {
      await visitor.driver.hold('ArrowLeft', 300);
      return (await visitor.saved('adventure')).position;
    });
  },

  async 'wins a battle'(visitor) {
    await visitor.presses('go-to', 'go-to-enemy');
    await seesStage(visitor, 'battle');
    assert.equal(await visitor.driver.evaluate(overflowOfQuestion), 0, 'The first question scrolls.');
    const battle = async () => (await visitor.saved('adventure')).battle;
    const key = async () => {
      const asking = () => Boolean(document.querySelector('[data-testid=choice]:enabled'));
      await until('a question', () => visitor.driver.evaluate(asking));
      return (await battle())?.question.input.correctIndex ?? 0;
    };
    await answers(visitor, ((await key()) + 1) % 4);
    await visitor.sees('explanation');
    await visitor.shoots('explanation');
    await visitor.press('next');
    while ((await battle())?.enemyHp) await answers(visitor, await key());
    await visitor.sees('victory');
    await visitor.shoots('victory');
    await visitor.presses('next', 'pause');
    await visitor.reaches('world-map');
    await visitor.shoots('world-map');
  },

  async 'finds the answers kept after a reload'(visitor, site) {
    const answered = await visitor.countsAnswers();
    await comesBack(visitor, site);
    await visitor.press('open-stats');
    await visitor.sees('stat-answered', String(answered));
    await visitor.presses('close', 'open-settings');
    await visitor.shoots('settings');
    await visitor.press('close');
  },

  /** Safari keeps the page that was left, for Back, and with it the locks of any transaction that it has open. */
  async 'comes back after leaving in the middle of a save'(visitor, site) {
    await visitor.press('open-settings');
    await visitor.driver.evaluate(holdNextWrite);
    await visitor.press('setting-leftHanded');
    await until('a save to begin', () => visitor.driver.evaluate(() => document.body.dataset.writing));
    await comesBack(visitor, site);
  },

  async 'builds a tower and starts a round'(visitor) {
    await visitor.press('play-arcade');
    await visitor.reaches('defense-setup');
    await visitor.shoots('defense-setup');
    assert.equal(await visitor.driver.evaluate(slackInOptions), 0, 'There is a gap under the maps.');
    await visitor.press('begin');
    await visitor.reaches('defense');
    await visitor.presses('spot-5', 'build-duckling', 'speed-4', 'start-round');
    await seesStage(visitor, 'defense');
    await visitor.sees('round', '2');
    await visitor.presses('pause', 'leave-run');
  },

  async 'guesses the castle’s number'(visitor, site) {
    await comesBack(visitor, site);
    await visitor.press('play-castle');
    await visitor.reaches('castle-setup');
    await visitor.shoots('castle-setup');
    await visitor.press('begin');
    const { secret } = await until('the castle to be saved', () => visitor.saved('castle'));
    await visitor.types('guess', String(secret === 50 ? 25 : 50));
    await visitor.press('submit');
    await visitor.sees('attempts-used', '1');
    await visitor.shoots('castle');
    await visitor.types('guess', String(secret));
    await visitor.press('submit');
    await visitor.sees('leaderboard', NAME);
    await visitor.shoots('castle-end');
    await visitor.press('back');
  },

  async practices(visitor) {
    await visitor.press('play-practice');
    await visitor.reaches('practice');
    await visitor.shoots('my-skills');
    await visitor.presses('grade-3', 'skill-name-a-fraction', 'practice-choices', 'skip');
    await visitor.shoots('practice');
    await answers(visitor, 0);
    await visitor.presses('back', 'back');
  },

  async 'sets out on a trip, and looks round the village'(visitor, site) {
    await comesBack(visitor, site);
    await visitor.presses('play-today', 'skip');
    await seesStage(visitor, 'trip');
    await visitor.press('go-to');
    await until('Mimi to walk', async () => (await visitor.saved('today')).trip?.trail[0]);
    await comesBack(visitor, site);
    await visitor.press('open-village');
    await seesStage(visitor, 'village');
    for (const panel of ['shop', 'wardrobe']) {
      await visitor.press(`open-${panel}`);
      await visitor.shoots(panel);
      await visitor.press('close');
    }
    await visitor.press('back');
  },

  async 'enters a shrine, a Sprint and Together'(visitor, site) {
    await visitor.presses('play-shrines', 'shrine-0');
    await visitor.sees('room');
    await visitor.shoots('shrine');
    await comesBack(visitor, site);
    await visitor.presses('play-sprint', 'begin');
    await visitor.sees('prompt');
    await visitor.shoots('sprint');
    await comesBack(visitor, site);
    await visitor.press('play-together');
    await visitor.reaches('together');
    await visitor.shoots('together');
    await visitor.press('back');
  },

  async 'opens the teacher’s corner'(visitor) {
    await visitor.press('open-teacher');
    await visitor.sees('adult-question');
    const asked = await visitor.driver.evaluate(
      () => document.querySelector('[data-testid=adult-question]').textContent,
    );
    await visitor.types('adult-answer', answerForAdults(asked));
    await visitor.press('pin-submit');
    await visitor.sees('report-covers', `${await visitor.countsAnswers()} answers`);
    await visitor.shoots('teacher-reports');
    for (const tab of ['plan', 'assignments', 'print', 'packs', 'setup']) {
      await visitor.press(`tab-${tab}`);
      await visitor.shoots(`teacher-${tab}`);
    }
  },

  async 'starts again with the server stopped'(visitor, site) {
    await site.stop();
    await assert.rejects(fetch(site.url));
    await comesBack(visitor, site);
    await visitor.presses('continue', 'region-0', 'enter-region');
    await seesStage(visitor, 'explore', 'offline');
    await visitor.sees('door-wins', '1');
  },
};
