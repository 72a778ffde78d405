import { expect } from '@playwright/test';
import type { Difficulty } from '../../src/rules/castle/quest';
import type { Child } from './child';
import { storedRows } from './stored';

/** Plays Mystical Number Castle through its real controls. */
export class Guesser {
  constructor(private readonly child: Child) {}

  async setsRange(min: number | string, max: number | string): Promise<void> {
    await this.child.find('castle-min').fill(String(min));
    await this.child.find('castle-max').fill(String(max));
  }

  async begins(difficulty: Difficulty): Promise<void> {
    await this.child.presses(`difficulty-${difficulty}`, 'begin');
    await this.child.reaches('castle');
  }

  async submits(text: number | string): Promise<void> {
    await this.child.find('guess').fill(String(text));
    await this.child.find('guess').press('Enter');
  }

  /** Makes a guess that counts, and returns the genie's verdict. */
  async guesses(number: number): Promise<string | null> {
    const used = Number(await this.child.find('attempts-used').getAttribute('data-value'));
    await this.submits(number);
    // After a last guess the ending may come before the count has been read.
    const answered = this.child.page.locator(`[data-testid=attempts-used][data-value="${used + 1}"]`);
    await answered.or(this.child.find('play-again')).waitFor();
    return this.child.find('genie').getAttribute('data-verdict');
  }

  /** Hears only the genie. Returns the guesses that it made. */
  async halves(min: number, max: number): Promise<number[]> {
    const guess = Math.floor((min + max) / 2);
    const verdict = await this.guesses(guess);
    if (verdict === 'correct') return [guess];
    return [
      guess,
      ...(await (verdict === 'higher' ? this.halves(guess + 1, max) : this.halves(min, guess - 1))),
    ];
  }

  /** Reads the number from the saved game, so that a test can be sure to miss. */
  async peeks(): Promise<number> {
    const saved = async () =>
      (await storedRows(this.child.page, 'saves')).find(({ key }) => (key as string[])[1] === 'castle')?.row
        .data;
    await expect.poll(async () => (await saved())?.guesses).toEqual([]);
    return (await saved()).secret;
  }
}
