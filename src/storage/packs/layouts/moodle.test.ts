import { describe, expect, it } from 'vitest';
import { read, transcript } from '../testing/files';

describe('Aiken', () => {
  const GOOD = 'Good?\nA. x\nB. y\nANSWER: B\n';

  it.each([
    ['no blank lines', GOOD + GOOD, ['Good? x | *y', 'Good? x | *y']],
    ['a blank after every line', GOOD.replaceAll('\n', '\n\n'), ['Good? x | *y']],
    ['lower case', GOOD.toLowerCase(), ['good? x | *y']],
    ['a question like a choice', GOOD.replace('Good', 'A. Lincoln'), ['A. Lincoln? x | *y']],
    ['two lines and HTML', `<b>1 & 2</b>\n${GOOD}`, ['<b>1 & 2</b>\nGood? x | *y']],
  ])('is read with %s', async (_, file, lines) => {
    expect(await transcript(file)).toEqual(lines);
  });

  it.each([
    ['Q?\nA. x\nB. y\n', 'No ANSWER line'],
    ['Q?\nA. x\nB. y\nANSWER: C\n', 'not the letter'],
    ['Q?\nB. x\nC. y\nANSWER: B\n', 'start at A'],
    ['A title\n\n', 'No choices'],
  ])('skips %j and reads on', async (bad, reason) => {
    expect(await transcript(bad + GOOD)).toEqual(['Good? x | *y']);
    expect((await read(bad + GOOD)).skipped).toEqual([
      { where: 'Line 1', reason: expect.stringContaining(reason) },
    ]);
  });
});

describe('GIFT', () => {
  it.each([
    ['Solve: 2 + 2 = ?{~3 =4}', 'Solve: 2 + 2 = ? 3 | *4'],
    ['2 + {~1 =2} = 4', '2 + _____ = 4 1 | *2'],
    ['Ratio?{=2:3 ~3\\:2}', 'Ratio? *2:3 | 3:2'],
    ['Set \\{1\\}?{=a\\=b ~c\\~d}', 'Set {1}? *a=b | c~d'],
    ['True?{\n~2+2=5 # No, 2+2=4\n=2+3=5\n}', 'True? 2+2=5 | *2+3=5'],
    ['Odd?{T}', 'Odd? *True | False'],
    ['Odd?{false#No}', 'Odd? True | *False'],
    ['Q?{~%50%half ~%100%full ~none}', 'Q? half | *full | none'],
    ['Q?{=cat =%50%kat}', 'Q? typed: *cat'],
    ['Q?{#-1.5}', 'Q? typed: *-1.5'],
    ['Q?{#=7:0 =%50%7:2}', 'Q? typed: *7'],
    ['Is <b> a tag?{T}', 'Is <b> a tag? *True | False'],
    ['::T::[html]<p>2<sup>3</sup> &lt; 9?</p>{=<p>yes</p> ~no}', '2^3 < 9? *yes | no'],
    ['$CATEGORY: top\n\nQ?{=x ~y} // note', 'Q? *x | y'],
  ])('reads %j', async (file, line) => {
    expect(await transcript(file)).toEqual([line]);
    expect(await read(file)).toMatchObject({ skipped: [], warnings: [] });
  });

  it('keeps general feedback as the explanation', async () => {
    expect((await read('Q?{=4 ~5 ####So: 2 + 2 = 4}')).questions).toMatchObject([
      { answers: ['4', '5'], explanation: 'So: 2 + 2 = 4' },
    ]);
  });

  it.each([
    ['Q?{#3.14:0.01}', 'Q? typed: *3.14', 'accepts only 3.14'],
    ['Q?{~%50%x ~%50%y ~%-100%z}', 'Q? *x | *y | z', 'accepts any one'],
  ])('warns where it marks %s differently from Moodle', async (file, line, reason) => {
    expect(await transcript(file)).toEqual([line]);
    expect((await read(file)).warnings).toEqual([
      { where: 'Line 1', reason: expect.stringContaining(reason) },
    ]);
  });

  it.each([
    ['Match.{=a->1 =b->2}', 'matching'],
    ['Write.{}', 'essay'],
    ['Q?{#1..5}', 'range'],
    ['Q?{#five}', 'not written as GIFT'],
    ['Q?{~x ~y}', 'No answer is marked'],
    ['Q?{=x ~y', 'no answers'],
    ['Q?{T}\nR?{F}', 'blank line'],
  ])('skips %j and reads on', async (bad, reason) => {
    const { questions, skipped } = await read(`${bad}\n\nGood?{T}`);
    expect(questions).toMatchObject([{ question: 'Good?' }]);
    expect(skipped).toEqual([{ where: 'Line 1', reason: expect.stringContaining(reason) }]);
  });
});
