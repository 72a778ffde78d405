import { expect } from '@playwright/test';
import type { Today } from '../../src/rules/trip/today';
import type { Child } from './child';
import { storedRows } from './stored';

const SOON = { intervals: [25, 50, 100], timeout: 30_000 };

/** Plays a trip whose questions have choices. It reads their keys from the save. */
export class Tripper {
  constructor(private readonly child: Child) {}

  async saved(): Promise<Today> {
    const rows = await storedRows(this.child.page, 'saves');
    return rows.find(({ key }) => (key as string[])[1] === 'today')?.row.data;
  }

  place(): Promise<string | null> {
    return this.child.find('trip').getAttribute('data-place');
  }

  async comesTo(place: string): Promise<void> {
    await expect(this.child.find('trip')).toHaveAttribute('data-place', place, SOON);
    await this.child.reaches(place === 'battle' ? 'battle' : 'trip');
  }

  async standsStill(): Promise<void> {
    await this.child.page.locator('[data-moving=true]').waitFor({ state: 'detached' });
  }

  /** With Go to alone. It is pressed from inside the page, because the stop may open at any moment and take it away. */
  async walksToStop(): Promise<void> {
    await this.comesTo('walking');
    const pressed = () =>
      this.child.page.evaluate(() => {
        document.querySelector<HTMLElement>('[data-moving=false] [data-testid=go-to]')?.click();
        return document.querySelector<HTMLElement>('[data-testid=trip]')?.dataset.place;
      });
    await expect.poll(pressed, { intervals: [100], timeout: 120_000 }).not.toBe('walking');
  }

  async answers(how: 'right' | 'wrong'): Promise<void> {
    const { child } = this;
    await child.page.locator('[data-testid=choice]:enabled').first().waitFor();
    const { battle, trip } = await this.saved();
    const right = (battle ?? trip?.talk)?.question.input.correctIndex ?? 0;
    await child.storesAnswer(() =>
      child.press(child.find('choice').nth(how === 'right' ? right : Number(right === 0))),
    );
  }

  /** Follows the paw where there is one, and otherwise presses pieces until Go lights up. */
  async triesRoom(): Promise<void> {
    const { child } = this;
    const planner = await child.page
      .locator('[data-testid=room][data-phase=planning]')
      .getAttribute('data-planner');
    const pieces = child.page.locator('[data-piece]:enabled');
    const click = (control: typeof pieces) => control.evaluate((element: HTMLElement) => element.click());
    if (planner === 'paw')
      for (
        let target;
        (target = await child.find('guide').getAttribute('data-target')) !== '[data-testid=go]';
      )
        await click(child.page.locator(target ?? ''));
    if (planner === 'child')
      for (let tries = 0; await child.find('go').isDisabled(); tries++)
        await click(pieces.nth(((tries * tries + tries * 5) % 97) % (await pieces.count())));
    if (planner !== 'mimi') await child.press('go');
    await child.press('next');
  }

  /** Answers right, from wherever the stop stands, until Mimi has left it. */
  async finishesStop(): Promise<void> {
    const { child } = this;
    const place = await this.place();
    const waiting = child.page.locator(
      `[data-place]:not([data-place=${place}]), [data-place=${place}] :is([data-testid=choice]:enabled, [data-testid=next], [data-testid=skip], [data-testid=room][data-phase=planning])`,
    );
    for (let seen; (seen = await waiting.first().getAttribute('data-testid')) !== 'trip';) {
      if (seen === 'room') await this.triesRoom();
      else if (seen === 'choice') await this.answers('right');
      else await child.press(seen ?? '');
    }
  }
}
