import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { contrastFaults } from './contrast';
import { layoutFaults } from './layout';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** What keeps anyone from using the page as it stands, a line for each fault. */
export async function audit(page: Page): Promise<string[]> {
  const layout = await page.evaluate(layoutFaults);
  // The game has no frames, so axe can do without the second page that it would open to gather their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().withTags([...WCAG_22_AA, 'best-practice']);
  const { violations, incomplete, passes } = await axe.analyze();
  const wordsIn = (results: typeof passes) =>
    results.find(({ id }) => id === 'color-contrast')?.nodes.map(({ target }) => String(target[0])) ?? [];
  // axe looks straight through a backdrop or the canvas, so its pass counts only for words on a panel or a button.
  const undecided = [
    ...wordsIn(incomplete),
    ...wordsIn(passes).map((words) => `${words}:not(.panel, .panel *, .button, .button *)`),
  ];
  return [
    ...violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `axe ${id}: ${target.join(' ')} ${any[0]?.message ?? ''}`),
    ),
    ...(await contrastFaults(page, undecided)),
    ...layout,
  ];
}

/** Waits for whatever is popping in to land, and audits the page. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      document.body.dataset.screen !== 'loading' &&
      document.getAnimations().every(({ effect, playState }) => {
        const isBrief = Number(effect?.getComputedTiming().endTime) < 3000;
        return playState !== 'running' || !isBrief;
      }),
  );
  expect(await audit(page)).toEqual([]);
}
