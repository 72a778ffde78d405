import { expect, type Locator } from '@playwright/test';
import { Child } from './child';

const MOST_TABS = 150;

/** A child with only a keyboard. Every control is reached with Tab, must show its focus, and is pressed with a key. */
export class Typist extends Child {
  static after({ page, url }: Child): Typist {
    return new Typist(page, url);
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async tabsTo(control: string | Locator): Promise<Locator> {
    const target = typeof control === 'string' ? this.find(control).last() : control;
    await target.and(this.page.locator(':enabled')).waitFor({ timeout: 60_000 });
    await expect(this.page.locator('body :focus'), 'something has the focus').toHaveCount(1);
    const wayThere = () =>
      target.evaluate((element) => {
        const from = document.activeElement;
        if (!from || from === element) return null;
        return from.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
      });
    for (let tabs = 0, key = await wayThere(); key && tabs < MOST_TABS; tabs++, key = await wayThere())
      await this.keys(key);
    await expect(target).toBeFocused();
    await expect(target).toHaveCSS('outline-style', 'solid');
    await expect(target).toBeInViewport();
    return target;
  }

  override async press(control: string | Locator): Promise<void> {
    await this.tabsTo(control);
    await this.keys('Enter');
  }

  /** Types over what is in a field. */
  async types(field: string, text: string | number): Promise<void> {
    await this.tabsTo(field);
    await this.keys('ControlOrMeta+a');
    await this.page.keyboard.type(String(text));
  }

  /** Starts to note what a screen reader is told. Returns the function that gives it all so far. */
  async listens(): Promise<() => Promise<string>> {
    const heard = await this.page.locator('[aria-live][data-testid=announcer]').evaluateHandle((region) => {
      const words: (string | null)[] = [];
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes)
          words.push(...Array.from(addedNodes, (node) => node.textContent));
      }).observe(region, { childList: true });
      return words;
    });
    return () => heard.evaluate((words) => words.join('\n'));
  }
}
