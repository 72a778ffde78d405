import type { Level } from '../../src/rules/questions/question';
import { someGoal } from '../../src/testing/children';
import type { Child } from './child';
import { plantOf } from './garden';
import { Fingers, middleOf } from './fingers';
import { expect } from './test';

/** Opens My skills, with a goal that keeps these skills at one level. */
export async function startsOn(
  child: Child,
  skills: string[],
  level: Level = 1,
  settings = {},
): Promise<void> {
  await child.returns({ answers: [], settings, edits: [someGoal({ skills, level })] });
  await child.press('play-practice');
}

/** From My skills, starts rounds of a new skill until one opens with one of these toys. Gives the numbers in its words. */
export async function meetsToy(child: Child, skill: string, ...toys: string[]): Promise<number[]> {
  for (let rounds = 0; rounds < 40; rounds++) {
    await child.presses(...plantOf(skill), 'practice-best', 'skip');
    const kind = await child.find('answer').getAttribute('data-kind');
    const hasToy = ['line', 'build', 'chart', 'shade', 'measure', 'clock', 'shape', 'plot', 'ray'].includes(
      kind ?? '',
    );
    if (hasToy && toys.includes((await child.find('toy').getAttribute('data-toy')) ?? '')) {
      await child.steadies();
      const words = await child.page.locator('.question').textContent();
      return Array.from(words?.match(/\d+/g) ?? [], Number);
    }
    await child.press('back');
  }
  throw new Error(`"${skill}" is never asked with ${toys.join(' or ')}.`);
}

export const stateOf = (child) => child.find('toy').getByRole('status');

export async function drags({ page }, from, to) {
  const fingers = await Fingers.on(page);
  for (const at of [from, to]) await fingers.hold(1, 'x' in at ? at : await middleOf(at));
  await fingers.lift(1);
}

export async function types(control, key, times = 1) {
  for (let pressed = 0; pressed < times; pressed++) await control.press(key);
}

export async function checks(child, outcome) {
  await child.storesAnswer(() => child.press('check'));
  expect((await child.record()).at(-1).outcome).toBe(outcome);
}
