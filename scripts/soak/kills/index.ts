import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Planner } from '../../../e2e/support/planner';
import { savedSprints } from '../../../e2e/support/sprinter';
import { watchForFaults } from '../../../e2e/support/test';
import { Tripper } from '../../../e2e/support/tripper';
import { createRandom, type Random } from '../../../src/rules/random';
import { total } from '../../../src/rules/shrines/progress';
import { readLaps } from '../../../src/rules/sprint/laps';
import { median } from '../../bench/measure';
import { ACTIVITIES, savedQuest, veteran, type ActivityName } from '../activities';
import { messageOf, share, type Group } from '../group';
import { hurry } from '../hurry';
import { QuickChild } from '../quick-child';
import { audit, type Stored } from './audit';
import { switchOn } from './tablet';
import { witness, type Shown } from './witness';

const KILLS = 100;
const NAMES = Object.keys(ACTIVITIES) as ActivityName[];
const FEEDBACK_WITHIN_MS = 30_000;
const MOST_WARNED = 5;

/**
 * The kill comes `ms` after the press of answer number `answer`, or after the first feedback from that answer on that
 * shows without "Not saved", and so has to be kept. Play goes on meanwhile.
 */
interface Moment {
  activity: ActivityName;
  answer: number;
  after: 'press' | 'feedback';
  ms: number;
}

const FIRST_FEEDBACK: Moment = { activity: 'battle', answer: 1, after: 'feedback', ms: 0 };

/** A third fall while an answer is being saved, a third as its feedback shows, and a third anywhere in the play after. */
function momentOf(kill: number, random: Random): Moment {
  const activity = NAMES[kill % NAMES.length] ?? 'battle';
  const answer = activity === 'learning' ? 1 : random.int(1, 2);
  if (kill % 3 === 0) return { activity, answer, after: 'feedback', ms: 0 };
  return { activity, answer, after: 'press', ms: random.int(0, kill % 3 === 1 ? 40 : 2500) };
}

async function readStored(child: QuickChild): Promise<Stored> {
  const [answers, adventure, quest] = await Promise.all([child.record(), child.saved(), savedQuest(child)]);
  const roomsInSave = total(await new Planner(child).saved(), 'rooms');
  const trips = await new Tripper(child).saved();
  return {
    answers,
    facts: [...answers, (await savedSprints(child))?.run].flatMap((kept) =>
      readLaps(kept?.laps ?? '', 'add').map(({ given }) => given),
    ),
    guesses: quest?.guesses ?? [],
    answeredInSave: adventure.stats.answered + trips.stats.answered,
    roomsInSave,
  };
}

/** In the page. The game then waits twice as long for a save, so that even a slow disk comes to be in time. */
function doubleTimers(): void {
  const { setTimeout } = window;
  Object.assign(window, {
    setTimeout: (act: TimerHandler, ms = 0, ...more: unknown[]) => setTimeout(act, ms * 2, ...more),
  });
}

/** Resolves at the moment, with play still going on. */
function playUntil(moment: Moment, child: QuickChild, page: EventEmitter, random: Random): Promise<void> {
  const activity = ACTIVITIES[moment.activity];
  return new Promise((resolve, reject) => {
    const countDown = () => (moment.ms === 0 ? resolve() : void sleep(moment.ms).then(resolve));
    const play = async () => {
      await activity.enter(child);
      for (let answer = 1; ; answer++) {
        const press = await activity.nextAnswer(child, random);
        const feedback = once(page, 'shown', { signal: AbortSignal.timeout(FEEDBACK_WITHIN_MS) });
        if (answer === moment.answer && moment.after === 'press') countDown();
        const waitsForSave = answer >= moment.answer && moment.after === 'feedback';
        if (waitsForSave) page.once('shown', ({ warned }: Shown) => warned || countDown());
        const [, [{ warned }]] = await Promise.all([press(), feedback]);
        if (!waitsForSave || !warned) continue;
        if (answer - moment.answer + 1 === MOST_WARNED)
          throw new Error(`${MOST_WARNED} answers in a row got their feedback under "Not saved".`);
        await child.page.evaluate(doubleTimers);
      }
    };
    play().catch(reject);
  });
}

export const kills: Group = async ({ url, seed, size }) => {
  const count = share(KILLS, size);
  const folder = await mkdtemp(join(tmpdir(), 'mimi-'));
  const failures: string[] = [];
  const lives: { moment: Moment; before: Stored; shown: Shown[] }[] = [];
  let audited = 0;

  /** One start of the browser. It audits what the last one left, then plays until it is killed. */
  async function live(kill: number): Promise<void> {
    const random = createRandom(seed * 7919 + kill);
    const tablet = await switchOn(folder);
    try {
      const { context } = tablet;
      const faults = watchForFaults(context, url);
      const shown: Shown[] = [];
      const page = new EventEmitter();
      await witness(context, (answer) => void (shown.push(answer), page.emit('shown', answer)));
      await hurry(context, { world: 6, timers: 1 });
      const child = new QuickChild(context.pages()[0] ?? (await context.newPage()), url);
      if (kill === 0) await child.returns(veteran(seed));
      else await child.opens().then(() => child.press('player-card'));
      await child.reaches('title');

      const before = await readStored(child);
      const last = lives.at(-1);
      if (last) {
        const { activity, answer, after, ms } = last.moment;
        const when = `Kill ${++audited} (${activity}, ${ms} ms after ${after} ${answer})`;
        failures.push(...audit(last.before, last.shown, before).map((fault) => `${when}: ${fault}`));
      }
      const moment = momentOf(kill, random);
      // The start after the last kill only shows that the game plays on.
      await playUntil(kill < count ? moment : FIRST_FEEDBACK, child, page, random);
      if (kill < count) lives.push({ moment, before, shown });
      failures.push(...faults.map((fault) => `After ${kill} kills: ${fault}`));
    } finally {
      await tablet.kill();
    }
  }

  try {
    for (let kill = 0; kill <= count; kill++) await live(kill);
  } catch (error) {
    failures.push(`After ${lives.length} kills the game did not play on. ${messageOf(error)}`);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  const shown = lives.flatMap((life) => life.shown);
  const midSave = lives.filter(({ moment, shown }) => shown.length < moment.answer);
  // The genie ponders on purpose, which would hide the time that a save takes.
  const waits = shown.filter(({ prompt }) => prompt).map(({ waitedMs }) => waitedMs);
  const warned = shown.filter((answer) => answer.warned).length;
  const rows = [
    { name: 'Kills, each audited after a restart', value: audited, unit: '', atLeast: count },
    { name: 'Kills between a press and its feedback', value: midSave.length, unit: '' },
    {
      name: 'Answers with feedback, which had to be kept',
      value: shown.length - warned,
      unit: '',
      atLeast: 1,
    },
    { name: 'Answers with feedback under "Not saved"', value: warned, unit: '' },
    { name: 'From a press to its feedback, median', value: median(waits), unit: 'ms' },
    { name: 'Lost answers and other faults', value: failures.length, unit: '', atMost: 0 },
  ];
  return { rows, notes: [], failures };
};
