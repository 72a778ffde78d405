import { expect, type Locator, type Page } from '@playwright/test';
import type { Adventure } from '../../src/rules/adventure/adventure';
import { DOUBLE_TAP_MS } from '../../src/rules/double-tap';
import type { Answer } from '../../src/rules/learner/answer';
import { plain } from '../../src/rules/words/show';
import { backupText, someChild, type ChildOptions } from '../../src/testing/children';
import { deliberately } from './deliberate';
import { seed } from './seed';
import { storedRows } from './stored';
import { passesGate } from './teacher';

const PATIENCE = { timeout: 30_000 };
const OFTEN = { ...PATIENCE, intervals: [25, 50, 100] };

/** Plays the built game through its real controls, in the player's verbs. */
export class Child {
  constructor(
    readonly page: Page,
    readonly url: string,
    private readonly touch = true,
  ) {}

  find(testId: string): Locator {
    return this.page.getByTestId(testId);
  }

  async press(control: string | Locator): Promise<void> {
    // Where dialogs lie over one another, the last control of a name is the one on top.
    const target = typeof control === 'string' ? this.find(control).last() : control;
    await deliberately(this.page, () => (this.touch ? target.tap(PATIENCE) : target.click(PATIENCE)));
  }

  /** Before a touch that is not made through `press`, so that the game cannot take it for half of a double tap. */
  async steadies(): Promise<void> {
    await this.page.waitForTimeout(DOUBLE_TAP_MS);
  }

  async presses(...controls: string[]): Promise<void> {
    for (const control of controls) await this.press(control);
  }

  async reaches(screen: string): Promise<void> {
    await this.page.locator(`body[data-screen="${screen}"]`).waitFor({ state: 'attached', ...PATIENCE });
  }

  async opens(): Promise<void> {
    await this.page.goto(this.url);
    await this.reaches('players');
  }

  async signsUp(name = 'Zoë'): Promise<void> {
    await this.find('player-name').fill(name);
    await this.press('player-create');
    await this.reaches('title');
  }

  async startsNewGame(): Promise<void> {
    await this.presses('new-game', 'world-0', 'skip');
    await this.reaches('explore');
  }

  async picksFile(name: string, contents: string | Buffer): Promise<void> {
    await this.find('backup-file').setInputFiles({
      name,
      mimeType: 'application/json',
      buffer: Buffer.from(contents),
    });
  }

  async restores(text: string): Promise<void> {
    await this.press('open-backup');
    await this.find('restore-backup').waitFor(PATIENCE);
    // Only a device with no players takes a file without an adult.
    if ((await this.find('backup-file').count()) === 0) {
      await this.press('restore-backup');
      await passesGate(this);
    }
    await this.picksFile('backup.json', text);
    await this.press('confirm-restore');
    await expect(this.page.locator('dialog')).toHaveCount(0, PATIENCE);
  }

  /** Opens the game with what a backup holds. A new device is given it directly, which is quicker than restoring it. */
  async opensWith(backup: string): Promise<void> {
    const isNew = this.page.url() === 'about:blank';
    if (isNew) await seed(this.page, this.url, backup);
    await this.opens();
    if (!isNew) await this.restores(backup);
  }

  /** Comes to the title as a child who has played before. */
  async returns(options: ChildOptions): Promise<void> {
    await this.opensWith(backupText(someChild(options)));
    await this.picksOwnCard();
  }

  async picksOwnCard(): Promise<void> {
    await this.press(this.find('player-card').first());
    await this.reaches('title');
  }

  /** From the title into the saved battle or region. */
  async continuesTo(screen: 'battle' | 'explore', region = 0): Promise<void> {
    await this.press('continue');
    if (screen === 'explore') await this.presses(`region-${region}`, 'enter-region');
    await this.reaches(screen);
  }

  async saved(): Promise<Adventure> {
    const rows = await storedRows(this.page, 'saves');
    return rows.find(({ key }) => (key as string[])[1] === 'adventure')?.row.data;
  }

  async record(): Promise<Answer[]> {
    return (await storedRows(this.page, 'answers')).flatMap(({ row }) => row.data);
  }

  /** Before a reload. On a slow disk the game shows what has happened without waiting for its save. */
  async waitsForSaves(): Promise<void> {
    await storedRows(this.page, 'players');
  }

  /** Gives an answer in any game, and waits until it is stored. The buttons go still sooner, and a reload then loses it. */
  async storesAnswer(give: () => Promise<void>): Promise<void> {
    const { length } = await this.record();
    await give();
    await expect.poll(async () => (await this.record()).length, OFTEN).toBe(length + 1);
  }

  /** Waits until a question takes answers, and reads its key from the saved battle. */
  async readsQuestion(): Promise<{ right: number; wrong: number }> {
    await this.page.locator('[data-testid=choice]:enabled').first().waitFor(PATIENCE);
    const shown = await this.find('choice').evaluateAll((all) => all.map((choice) => choice.dataset.text));
    // The save is read in English, so in another language only the numbers can be compared.
    const inEnglish = (await this.page.locator('html').getAttribute('lang'))?.startsWith('en');
    const compared = (text = '') => (inEnglish ? text : text.replace(/\D/g, ''));
    const savedChoices = async () =>
      (await this.saved()).battle?.question.input.choices.map((text) => compared(plain(text)));
    await expect.poll(savedChoices, OFTEN).toEqual(shown.map(compared));
    const { battle } = await this.saved();
    const right = battle?.question.input.correctIndex ?? -1;
    return { right, wrong: shown.findIndex((_, index) => index !== right && index !== battle?.struckOut) };
  }

  async answers(
    how: 'right' | 'wrong',
    choose = (index: number) => this.press(this.find('choice').nth(index)),
  ): Promise<void> {
    const { answered } = (await this.saved()).stats;
    await choose((await this.readsQuestion())[how]);
    await expect.poll(async () => (await this.saved()).stats.answered, OFTEN).toBe(answered + 1);
  }

  /** Answers right until the victory shows. */
  async wins(choose?: (index: number) => Promise<void>): Promise<void> {
    do await this.answers('right', choose);
    while ((await this.saved()).battle?.enemyHp !== 0);
    await this.find('victory').waitFor(PATIENCE);
  }
}
