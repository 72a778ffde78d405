import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkQuestion } from '../../rules/quiz/pack';
import { delimited, open, workbookParts, xlsx, zipped } from './testing/files';
import { SHEETS, TEXTS } from './testing/layouts';

const RUNS = { seed: 7, numRuns: 300 };
const MARKS = [
  ...'",;\t\n\r{}=~#:%\\<>/&019A\0',
  '->',
  '::',
  '####',
  'ANSWER:',
  '[html]',
  '</c>',
  '<c ',
  '1e999',
];
const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    cut: fc.nat(8),
    mark: fc.constantFrom('', ...MARKS),
    times: fc.constantFrom(1, 1, 1, 2, 400),
  }),
  { minLength: 1, maxLength: 5 },
);

function spoil(whole, changes) {
  return changes.reduce((text, { at, cut, mark, times }) => {
    const place = at % (text.length + 1);
    return text.slice(0, place) + mark.repeat(times) + text.slice(place + cut);
  }, whole);
}

async function expectSound(file) {
  const reading = await open(file);
  if ('fault' in reading) expect(reading.fault).toMatch(/^"quiz" .*\.$/s);
  else expect(reading.questions.map(checkQuestion).filter(Boolean)).toEqual([]);
}

const sheets = Object.values(SHEETS).map(({ rows }) => rows);

it.each([
  ['sheets', sheets.flatMap((rows) => [delimited(rows), delimited(rows, '\t')])],
  ['Aiken', [TEXTS.aiken.text]],
  ['GIFT', [TEXTS.gift.text, '[html]<p>Q&#33;</p>{#=1:2#a =%50%3..4 ####b}\n\nR{T#a#b}\n\nS{=a->b}']],
])('gives playable questions or a fault for spoiled %s', (_, texts) =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...texts), edits, (text, changes) => expectSound(spoil(text, changes))),
    RUNS,
  ),
);

it('does so for spoiled XML in a workbook', () => {
  const parts = workbookParts({ Quiz: [...SHEETS.plain.rows, ['Q?', { value: 0.5, format: '# ?/?' }]] });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(parts)), edits, (name, changes) =>
      expectSound(zipped({ ...parts, [name]: spoil(parts[name], changes) })),
    ),
    RUNS,
  );
});

it('does so for a spoiled zip, and for any bytes', () => {
  const zip = xlsx(SHEETS.kahoot.rows);
  const spoiled = fc
    .tuple(fc.noBias(fc.nat(zip.length - 1)), fc.nat(255))
    .map(([at, value]) => zip.map((byte, index) => (index === at ? value : byte)));
  return fc.assert(fc.asyncProperty(fc.oneof(spoiled, fc.uint8Array()), expectSound), RUNS);
});
