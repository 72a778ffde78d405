import { expect, it } from 'vitest';
import { read, transcript, workbookParts, xlsx, zipped } from '../testing/files';

const withAnswer = (cell) => [
  ['Question', 'Answer'],
  ['Q?', cell],
];

it.each([
  [0.5, '0%', '50%'],
  [0.125, '0%', '12.5%'],
  [0.75, '# ?/?', '3/4'],
  [-4 / 3, '# ??/??', '-1 1/3'],
  [0.5, '?/8', '4/8'],
  [1.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', '$1.50'],
  [1234567, '#,##0', '1,234,567'],
  [0.1 + 0.2, 'General', '0.3'],
])('reads %d in the format %s as %s', async (value, format, text) => {
  expect(await transcript(xlsx(withAnswer({ value, format })))).toEqual([`Q? typed: *${text}`]);
});

it.each([
  [{ value: 45659, format: 'd-mmm' }, '2025-01-02'],
  [{ value: 123 / 1440, format: 'h:mm' }, '02:03:00'],
  [{ xml: ' t="e"><f>x+1</f><v>#NAME?</v></c>' }, '#NAME?'],
])('warns of the spoiled cell %j', async (cell, text) => {
  expect(await read(xlsx(withAnswer(cell)))).toMatchObject({
    questions: [{ answers: [text] }],
    warnings: [{ where: 'Row 2', reason: expect.stringContaining(text) }],
  });
});

it.each([
  ['><f>6*7</f><v>42</v></c>', '42'],
  [' t="b"><v>1</v></c>', 'TRUE'],
  [' t="inlineStr"><is><r><t>a &lt;</t></r><r><t> b</t></r></is></c>', 'a < b'],
])('reads the cell %s', async (xml, text) => {
  expect(await transcript(xlsx(withAnswer({ xml })))).toEqual([`Q? typed: *${text}`]);
});

it('reads every sheet of questions, and names the others', async () => {
  const file = zipped(
    workbookParts({ Notes: [['Hello']], One: withAnswer(1), Blank: [], Two: withAnswer('') }),
  );
  expect(await read(file)).toMatchObject({
    questions: [{ answers: ['1'] }],
    skipped: [{ where: 'Sheet "Notes"' }, { where: 'Sheet "Two", row 2' }],
  });
});

it.each([
  ['<t>LONG</t>', 'LONG'],
  ['<t xml:space="preserve"> LONG\r\n2 </t>', 'LONG\n2'],
  ['<t>LONG &lt;b&gt; &amp;lt; &quot;&apos;</t>', 'LONG <b> &lt; "\''],
  ['<t>LONG &#215; 2</t>', 'LONG × 2'],
  ['<r><t>LONG</t></r><r><t>er</t></r>', 'LONGer'],
])('reads the shared string %j the same, short or long', async (xml, text) => {
  for (const filler of ['a', 'a'.repeat(500)]) {
    const parts = workbookParts({ Quiz: withAnswer('HERE') });
    const name = 'xl/sharedStrings.xml';
    parts[name] = parts[name].replace('<t>HERE</t>', xml.replace('LONG', filler));
    expect((await read(zipped(parts))).questions[0].answers).toEqual([text.replace('LONG', filler)]);
  }
});
