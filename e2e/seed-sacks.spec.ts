import { expect, test } from './support/test';
import { drags } from './support/toys';

test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

test('a finger draws beds, mends one that fell short, and carries the sacks to them @long', async ({
  child,
  page,
}) => {
  const piece = (name: string) => page.locator(`[data-piece=${name}]`);
  await child.opens();
  await child.signsUp('Sam');
  await child.presses('play-shrines', 'shrine-1');
  await expect(child.find('room')).toContainText('five wide and two long');
  await child.steadies();

  await drags(child, piece('square-0-0'), piece('square-1-1'));
  await drags(child, piece('square-1-1'), piece('square-2-1'));
  await expect(child.find('room')).toContainText('A bed three wide and two long');
  // It overshoots into the first bed, and stops there.
  await drags(child, piece('square-4-1'), piece('square-1-0'));
  await drags(child, piece('sack-1'), piece('square-0-1'));
  await drags(child, piece('sack-0'), piece('square-4-0'));

  await child.press('go');
  await expect(child.find('equations')).toHaveText(/3.\+.3.=.6.*2.\+.2.=.4/, { timeout: 15_000 });
});
