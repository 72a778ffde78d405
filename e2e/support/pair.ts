import type { Locator } from '@playwright/test';
import type { Answer } from '../../src/rules/learner/answer';
import { otherSeat, SEATS, type Seat } from '../../src/rules/together/shield';
import { formatNumber } from '../../src/rules/words/format';
import {
  backupText,
  someChild,
  someGoal,
  type ChildOptions,
  type SomeChild,
} from '../../src/testing/children';
import type { Child } from './child';
import { storedRows } from './stored';

/** A child whose goal keeps them on sums or products, which `Pair` can work out from the screen. */
export const someoneOn = (skill: 'add-within-20' | 'multiply-two-digits', options: ChildOptions) =>
  someChild({
    ...options,
    answers: [],
    settings: { pace: 'no-timer', ...options.settings },
    edits: [
      someGoal({ skills: [skill], level: 2, target: 20 }, { at: Date.now() }),
      ...(options.edits ?? []),
    ],
  });

/** Two children in Together, through the real controls of `device`. */
export class Pair {
  constructor(private readonly device: Child) {}

  find(seat: Seat, testId: string): Locator {
    return this.device.find(`side-${seat}`).getByTestId(testId);
  }

  async picks({ player }: SomeChild): Promise<void> {
    await this.device.press(this.device.find('player-card').filter({ hasText: player.name }));
    for (const picture of player.password ?? []) await this.device.press(`picture-${picture}`);
  }

  /** As far as "Who will play with you?", as the first of `children`. */
  async opens(...children: SomeChild[]): Promise<void> {
    await this.device.opensWith(backupText(...children));
    await this.picks(children[0]);
    await this.device.press('play-together');
    await this.device.reaches('together');
  }

  async highFives(): Promise<void> {
    for (const seat of SEATS) await this.device.press(this.find(seat, 'ready'));
  }

  /** Waits until a side takes a press, and names what it shows. */
  async sees(seat: Seat): Promise<'choice' | 'shield-card' | 'next' | 'ready'> {
    const controls = ['choice', 'shield-card', 'next', 'ready'].map((id) => `[data-testid=${id}]:enabled`);
    return this.device.find(`side-${seat}`).locator(controls.join()).first().getAttribute('data-testid');
  }

  /** Waits for a question such as `3 + 4 = ?`, and gives the places of its right choice and of a wrong one. */
  async reads(seat: Seat): Promise<{ prompt: string; right: number; wrong: number; choices: string[] }> {
    await this.find(seat, 'choice').and(this.device.page.locator(':enabled')).first().waitFor();
    const prompt = await this.find(seat, 'prompt').getAttribute('data-text');
    const choices = await this.find(seat, 'choice').evaluateAll((all) =>
      all.map(({ dataset }) => dataset.text),
    );
    const [, a, sign, b] = /^(\d+) ([+×]) (\d+) = \?$/.exec(prompt) ?? [];
    const right = choices.indexOf(formatNumber(sign === '+' ? +a + +b : a * b));
    if (right < 0) throw new Error(`"${prompt}" is no plain sum or product.`);
    return { prompt, right, wrong: (right + 1) % choices.length, choices };
  }

  async answers(seat: Seat, how: 'right' | 'wrong'): Promise<void> {
    await this.device.press(this.find(seat, 'choice').nth((await this.reads(seat))[how]));
  }

  /** The place of a card that fits the shield. */
  async fittingCard(seat: Seat): Promise<number> {
    const whole = Number(await this.find(seat, 'shield').getAttribute('data-value'));
    const given = Number(await this.find(seat, `part-${1 - seat}`).textContent());
    const cards = await this.find(seat, 'shield-card').evaluateAll((all) =>
      all.map(({ dataset }) => +dataset.value),
    );
    return given ? cards.indexOf(whole - given) : 1;
  }

  /** Both answer right, in turn, until a break. */
  async beatsBoss(atShield?: (seat: Seat) => Promise<void>): Promise<void> {
    for (let seat: Seat = 0, seen; (seen = await this.sees(seat)) !== 'ready'; seat = otherSeat(seat)) {
      if (seen === 'choice') await this.answers(seat, 'right');
      else if (seen === 'next') await this.device.press(this.find(seat, 'next'));
      else {
        await atShield?.(seat);
        await this.device.press(this.find(seat, 'shield-card').nth(await this.fittingCard(seat)));
      }
      await this.sees(seat);
    }
  }

  async recordOf({ card }: SomeChild): Promise<Answer[]> {
    const rows = await storedRows(this.device.page, 'answers');
    return rows.filter(({ key }) => key[0] === card.id).flatMap(({ row }) => row.data);
  }
}
