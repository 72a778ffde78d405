import { pastesPack, playsFirstRound } from './support/packs';
import { expect, test } from './support/test';

const MARKUP = '<img src=x> Half of 1?';

test('a teacher pastes a sheet, fixes a question and saves it, and a child plays it', async ({
  child,
  page,
}) => {
  await child.opens();
  await child.signsUp();
  await child.presses('open-teacher', 'tab-packs');
  await pastesPack(child, [
    ['Question', 'Answer A', 'Answer B', 'Correct'],
    [MARKUP, '1/3', '2', 'A'],
    ['Which is a fish?', 'Cod', 'Cow', 'Z'],
  ]);
  await expect(child.find('skipped-row')).toContainText('Row 3: The correct answer "Z"');
  await expect(child.find('pack-question')).toContainText(MARKUP);

  await child.presses('edit-question', 'question-typed');
  await child.find('answer-text').fill('1/2');
  await child.press('question-done');
  await child.find('pack-name').fill('<b>Halves</b>');
  await page.keyboard.press('Escape');
  await child.presses('keep', 'save-pack');
  await expect(child.find('pack')).toContainText('<b>Halves</b>');

  await child.presses('leave-teacher', 'play-learning', 'pick-pack');
  await expect(child.find('difficulty-easy')).toHaveCount(0);
  await playsFirstRound(child);
  await expect(child.find('prompt')).toHaveText(MARKUP);
  await expect(child.find('topic')).toContainText('<b>Halves</b>');
  await child.find('typed-answer').fill('0.5');
  await child.press('submit');
  await expect(child.find('explanation')).toHaveAttribute('data-outcome', 'right');
});
