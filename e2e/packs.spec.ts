import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/access/audit';
import { Child } from './support/child';
import { csvFile, pastesInto, pastesPack, playsFirstRound } from './support/packs';
import { entersCorner, setsPin, sleepsUntilLocked, typesPin } from './support/teacher';
import { expect, test } from './support/test';

test.use({ worldSpeed: 4, paints: true });

const MARKUP = '<img src=x> Half of 1?';

test('a teacher pastes a sheet, fixes a question and saves it, and a child plays it', async ({
  child,
  page,
}) => {
  await child.opens();
  await child.signsUp();
  await entersCorner(child, 'tab-packs');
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
  await expect(child.find('typed-answer')).toBeEditable();
  await expect(child.find('typed-answer')).toBeFocused();
  await page.keyboard.type('1/');
  await child.press('submit');
  await expect(child.find('hint')).toContainText('not quite a number');
  await expectAccessible(page);
  await child.find('typed-answer').fill('0.5');
  await page.keyboard.press('Enter');
  await expect(child.find('explanation')).toHaveAttribute('data-outcome', 'right');
});

test('a teacher sets a sheet’s columns and keys, mends a row, and replaces the pack with a corrected sheet', async ({
  child: teacher,
  page,
}) => {
  await teacher.opens();
  await entersCorner(teacher, 'tab-packs');
  const header = 'Question,Answer A,Answer B,Answer C,Correct,Mwalimu';
  await teacher
    .find('pack-file')
    .setInputFiles(csvFile('Week 1', [header, '8 ÷ 4?,2,1,8,2,Share 8.', 'A fish?,Cod,Cow,,Z,']));
  await teacher.presses('save-pack', 'mend-row');
  await teacher.press(teacher.find('answer-accepted').first());
  await teacher.presses('question-done', 'key-text', 'pack-columns');
  await teacher.find('column-role').last().selectOption('Subject');
  await expect(teacher.find('pack-question').first()).toContainText('Share 8.');
  await expect(page.locator('.pack-chip.accepted')).toHaveText(['2', 'Cod']);
  await expectAccessible(page);
  await teacher.press('save-pack');
  await teacher.find('pack').waitFor();

  await teacher.find('pack-file').setInputFiles(csvFile('week 1', [header, 'A fish?,Cod,Cow,,A,']));
  await teacher.press('save-pack');
  await expect(teacher.find('gone-question')).toHaveText('8 ÷ 4?');
  await teacher.presses('confirm-replace', 'undelete-pack');
  await expect(teacher.find('pack')).toHaveText([
    /^week 11 question/,
    /^Week 1 \(before replacing\)2 questions/,
  ]);
});

test('a pack that is edited in two tabs keeps both versions', async ({ child: teacher, context }) => {
  await teacher.opens();
  await entersCorner(teacher, 'tab-packs');
  await teacher
    .find('pack-file')
    .setInputFiles(csvFile('Week 1', ['Question,A,B,Correct', 'A fish?,Cow,Cod,1']));
  await teacher.presses('key-from-0', 'save-pack', 'edit-pack');
  await expect(teacher.page.locator('.pack-chip.accepted')).toHaveText('Cod');

  const other = new Child(await context.newPage(), teacher.url);
  await other.opens();
  await entersCorner(other, 'tab-packs', 'edit-pack');
  for (const [tab, name] of [
    [other, 'Fish'],
    [teacher, 'Animals'],
  ] as const) {
    await tab.find('pack-name').fill(name);
    await tab.press('save-pack');
    await expect(tab.page.locator('dialog')).toHaveCount(0);
  }
  await expect(teacher.find('pack')).toHaveText([/^Animals/, /^Fish/]);
  await expect(teacher.page.getByRole('alert')).toContainText('both versions are kept');
});

test('a child picks every right answer, by touch and by letter', async ({ child, page }) => {
  await child.opens();
  await child.signsUp();
  await entersCorner(child, 'tab-packs');
  await pastesPack(child, [
    ['Question', 'Answer A', 'Answer B', 'Answer C', 'Answer D', 'Correct letter'],
    ['Which are mammals?', 'Whale', 'Shark', 'Bat', 'None of these', 'A, C'],
  ]);
  await child.presses('edit-question', 'question-every', 'question-done');
  await child.find('pack-name').fill('Mammals');
  await child.presses('save-pack', 'leave-teacher', 'play-learning', 'pick-pack');
  await playsFirstRound(child);
  await expect(child.find('submit')).toBeDisabled();
  await child.press(child.find('choice').first());
  await page.keyboard.type('bcb');
  await expect(page.locator('[data-testid=choice][aria-pressed=true]')).toHaveText(['AWhale', 'CBat']);
  await child.press('submit');
  await expect(child.find('explanation')).toHaveAttribute('data-outcome', 'right');
});

async function downloads(teacher, button) {
  const [download] = await Promise.all([teacher.page.waitForEvent('download'), teacher.press(button)]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/csv',
    buffer: readFileSync(await download.path()),
  };
}

test('the template and an exported pack open again, and a deleted pack does not return unannounced', async ({
  child: teacher,
}) => {
  await teacher.opens();
  await entersCorner(teacher, 'tab-packs');
  const template = await downloads(teacher, 'pack-template');
  expect(template.name).toBe('Question pack template.csv');
  await teacher.find('pack-file').setInputFiles(template);
  await expect(teacher.find('pack-question')).toHaveCount(3);
  await teacher.press('edit-question');
  await teacher.find('question-text').fill('=3+3');
  await teacher.find('question-subject').fill('math');
  await teacher.find('question-difficulty').fill('hard');
  await teacher.press('question-done');
  await teacher.find('pack-name').fill('1/2: Zoë’s');
  const shown = await teacher.find('pack-question').allInnerTexts();
  await teacher.press('save-pack');

  const exported = await downloads(teacher, 'export-pack');
  expect(exported.name).toBe('1-2- Zoë’s.csv');
  expect(String(exported.buffer)).toContain("\r\n'=3+3,6,six,,,,,,typed,math,hard,\r\n");
  await teacher.find('pack-file').setInputFiles(exported);
  await expect(teacher.find('pack-question')).toHaveText(shown, { useInnerText: true });
  await teacher.presses('close', 'confirm-discard', 'tab-backups');

  const backup = await downloads(teacher, 'make-backup');
  await teacher.presses('tab-packs', 'delete-pack', 'confirm-delete', 'tab-backups');
  await teacher.find('backup-file').setInputFiles(backup);
  await expect(teacher.find('deleted-packs')).toContainText('“1/2: Zoë’s” stays deleted');
});

test('a long paste is searched and edited, and neither closing the tab nor ten minutes away loses it @long', async ({
  child: teacher,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  await teacher.opens();
  await teacher.signsUp();
  await entersCorner(teacher);
  await setsPin(teacher, '2468');
  await teacher.presses('tab-packs', 'paste-pack');
  const sums = Array.from({ length: 5000 }, (_, n) => `What is ${n} + 7?\t${n + 7}`);
  await pastesInto(teacher, 'pasted-cells', ['Question\tAnswer', ...sums].join('\n'));
  await teacher.find('find-question').waitFor();
  const height = () => page.locator('dialog').evaluate((dialog) => dialog.offsetHeight);
  const before = await height();
  await teacher.find('find-question').fill('IS 4321 ');
  await expect(teacher.find('pack-question')).toHaveText(/^4322\. What is 4321/);
  expect(await height()).toBe(before);
  await teacher.press('edit-question');
  await teacher.find('question-text').fill('Half done');

  await sleepsUntilLocked(teacher);
  const [asking] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(asking.type()).toBe('beforeunload');
  await asking.dismiss();

  await typesPin(teacher, '2468');
  await expect(teacher.find('question-text')).toHaveValue('Half done');
  await teacher.press('question-done');
  await teacher.find('pack-name').fill('Sums');
  await teacher.presses('save-pack', 'leave-teacher');
  await teacher.reaches('players');
});

test.describe('in Spanish', () => {
  test.use({ locale: 'es-US' });

  test('the template opens again, and the reader gives its reasons in Spanish', async ({
    child: teacher,
  }) => {
    await teacher.opens();
    await entersCorner(teacher, 'tab-packs');
    await teacher.find('pack-file').setInputFiles(csvFile('Nada', []));
    await expect(teacher.page.getByRole('alert')).toHaveText(
      'No se puede usar el archivo “Nada.csv”. Está vacío.',
    );

    const template = await downloads(teacher, 'pack-template');
    expect(template.name).toBe('Plantilla de paquete de preguntas.csv');
    const buffer = Buffer.from(`${String(template.buffer)}¿Un pez?,Atún,Vaca,,,,,Z`);
    await teacher.find('pack-file').setInputFiles({ ...template, buffer });
    await expect(teacher.find('pack-question')).toContainText(['¿Cuánto es', 'Murciélago', 'Se escribe:']);
    await expect(teacher.find('skipped-row')).toContainText('Fila 5: La respuesta correcta “Z”');
  });
});
