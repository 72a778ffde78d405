import { Planner, taughtAt } from '../../e2e/support/planner';
import { answerOnScreen } from '../../e2e/support/sprinter';
import { storedRows } from '../../e2e/support/stored';
import { Tripper } from '../../e2e/support/tripper';
import { CATALOG } from '../../src/content/adventure/catalog';
import type { Quest } from '../../src/rules/castle/quest';
import type { Random } from '../../src/rules/random';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import type { ChildOptions } from '../../src/testing/children';
import { buildsThoughtfully } from '../../src/testing/defense-bots';
import { DefenseDriver } from '../../src/testing/defense-driver';
import { someToday } from '../../src/testing/trips';
import type { QuickChild } from './quick-child';

/** A part of the game that takes answers, played on from wherever its save stands. */
export interface Activity {
  /** From the title. */
  enter(child: QuickChild): Promise<void>;
  /** Plays until an answer is taken, and returns the press that gives one. */
  nextAnswer(child: QuickChild, random: Random): Promise<() => Promise<void>>;
}

/** For a trip that outlasts a soak. */
const STOPS = ['lesson', 'battle', 'visitor'] as const;

/** Has every region open, and a Learning Mode run that stands at a question and has hearts to last. */
export function veteran(seed: number): ChildOptions {
  const defender = new DefenseDriver({ seed, difficulty: 'easy' }).playUntil(buildsThoughtfully(), {
    round: 2,
  });
  return {
    adventure: new AdventureDriver({ seed, region: CATALOG.regions.at(-1)?.id }).state,
    defense: defender.with({ hearts: 999 }).send({ type: 'start-round' }).fight().saved,
    shrines: taughtAt(1),
    today: someToday({
      seed,
      minutes: 120,
      stops: Array.from({ length: 20 }, (_, at) => STOPS[at % STOPS.length]),
    }),
    settings: { pace: 'no-timer', answers: 'choice' },
  };
}

export async function savedQuest({ page }: QuickChild): Promise<Quest | undefined> {
  return (await storedRows(page, 'saves')).find(({ key }) => (key as string[])[1] === 'castle')?.row.data;
}

/** Presses whichever of `steps` is on offer, until `goal` is. */
async function pressOn(child: QuickChild, goal: string, steps: string[]): Promise<void> {
  for (let seen; (seen = await child.sees(goal, ...steps)) !== goal;) await child.tries(seen);
}

/** In a battle that takes an answer. The saved question can be a moment behind, which at worst is a miss. */
export async function rightChoice(child: QuickChild): Promise<number> {
  return (await child.saved()).battle?.question.input.correctIndex ?? 0;
}

/** From a region into a battle. Returns false where nobody is left to fight. */
export async function findsBattle(child: QuickChild): Promise<boolean> {
  // An enemy may reach Mimi before she sets out.
  const inBattle = async (control: string) => (await child.sees('choice', control)) === 'choice';
  if (await inBattle('go-to')) return true;
  await child.tries('go-to');
  if (await inBattle('go-to-door')) return true;
  if (!(await child.tries('go-to-enemy'))) return child.press('close').then(() => false);
  await child.reaches('battle');
  return true;
}

const battle: Activity = {
  enter: (child) => child.press('continue'),
  async nextAnswer(child, random) {
    for (let seen; (seen = await child.sees('choice', 'next', 'go-to', 'region-0')) !== 'choice';) {
      if (seen === 'next') await child.tries('next');
      else if (seen === 'region-0') await child.presses(`region-${random.int(0, 4)}`, 'enter-region');
      else if (!(await findsBattle(child))) await child.tries('pause', 'explore');
    }
    const index = random.chance(0.75) ? await rightChoice(child) : random.int(0, 3);
    return () => child.chooses(index);
  },
};

const practice: Activity = {
  enter: (child) => child.press('play-practice'),
  async nextAnswer(child, random) {
    await pressOn(child, 'choice', ['skip', 'next', 'practice-choices', 'skill-times-tables', 'grade-3']);
    const index = random.int(0, 3);
    return () => child.chooses(index);
  },
};

const learning: Activity = {
  enter: (child) => child.press('play-learning'),
  async nextAnswer(child, random) {
    const steps = ['next', 'start-round', 'continue-run', 'begin', 'play-again'];
    for (let seen; (seen = await child.sees('choice', ...steps)) !== 'choice';) {
      if (seen === 'start-round') await child.tries('speed-4');
      await child.tries(seen);
    }
    await child.chooses(random.int(0, 3));
    return () => child.press('submit');
  },
};

/** Its rooms are left out, because the shrines have their own turn. */
const trip: Activity = {
  enter: (child) => child.press('play-today'),
  async nextAnswer(child, random) {
    const tripper = new Tripper(child);
    for (let seen; (seen = await child.sees('choice', 'skip', 'next', 'go-to')) !== 'choice';) {
      if (seen === 'go-to') await tripper.walksToStop();
      else await child.tries(seen);
    }
    const index = random.int(0, 3);
    return () => child.chooses(index);
  },
};

const WIDEST = 1_000_000;

/** One endless quest on Easy, so that every guess ever made is in its save. */
const castle: Activity = {
  async enter(child) {
    await child.press('play-castle');
    if ((await child.sees('begin', 'give-up')) !== 'begin') return;
    await child.types('castle-max', String(WIDEST));
    await child.press('begin');
  },
  async nextAnswer(child, random) {
    await child.sees('give-up');
    await child.finds('[data-testid=genie]:not([data-face=pondering])');
    const quest = await savedQuest(child);
    let guess = random.int(1, WIDEST);
    while (guess === quest?.secret || quest?.guesses.includes(guess)) guess = random.int(1, WIDEST);
    await child.types('guess', String(guess));
    return () => child.press('submit');
  },
};

const shrine: Activity = {
  enter: (child) => child.press('play-shrines'),
  async nextAnswer(child, random) {
    // Show me can be pressed only in the child's own room.
    await pressOn(child, 'show-me', ['next-level', 'next', `shrine-${random.int(0, 4)}`]);
    await new Planner(child, 'script').plans(random.chance(0.75) ? 'right' : 'wrong');
    return () => child.press('go');
  },
};

/** With no clock, as the veteran's pace has it. It is always right, so that every press is a new fact. */
const sprint: Activity = {
  enter: (child) => child.press('play-sprint'),
  async nextAnswer(child) {
    await pressOn(child, 'submit', ['continue-run', 'begin', 'play-again']);
    await child.types('typed-answer', String(await answerOnScreen(child)));
    return () => child.press('submit');
  },
};

/** The second child only gets ready, so the record stays the veteran's. Her name keeps his card the last. */
const together: Activity = {
  async enter(child) {
    await child.press('play-together');
    if ((await child.sees('player-card', 'player-add')) === 'player-card') return child.press('player-card');
    await child.press('player-add');
    await child.types('player-name', 'Abby');
    await child.press('player-create');
  },
  async nextAnswer(child, random) {
    const steps = ['ready', 'next', 'shield-card'];
    const own = (testId: string) => `[data-testid=side-0] [data-testid=${testId}]:enabled`;
    for (;;) {
      await child.finds([own('choice'), '[data-testid=ready]:enabled', ...steps.map(own)].join());
      if ((await child.page.locator(own('choice')).count()) > 0) break;
      for (const step of steps) await child.tries(step);
    }
    const index = random.int(0, 3);
    return () => child.chooses(index);
  },
};

export const ACTIVITIES = { together, trip, battle, practice, learning, castle, shrine, sprint };
export type ActivityName = keyof typeof ACTIVITIES;
