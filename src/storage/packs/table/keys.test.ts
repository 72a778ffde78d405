import { describe, expect, it } from 'vitest';
import { firstSheet, read, transcript } from '../testing/files';

const HEADER = 'Question,A,B,C,Correct\n';
const UNCLEAR = 'Half of 4?,2,1,8,2\n';

it.each([
  ['a letter', `${HEADER}Q?,x,y,z,b)`, 'Q? x | *y | z'],
  ['a number', `${HEADER}Q?,x,y,z,2.0`, 'Q? x | *y | z'],
  ['the text', `${HEADER}Q?,red,Dark  Blue,z,dark blue`, 'Q? red | *Dark  Blue | z'],
  ['the text in its own case', `${HEADER}Q?,paris,Paris,z,Paris`, 'Q? paris | *Paris | z'],
  ['several texts', `${HEADER}Q?,red,blue,dog,red; blue`, 'Q? *red | *blue | dog'],
  ['an equal decimal', `${HEADER}Q?,0.50,1.2,3,.5`, 'Q? *0.50 | 1.2 | 3'],
  ['a decimal that is no list', `${HEADER}Q?,1.1,1.3,1.2,1.2`, 'Q? 1.1 | 1.3 | *1.2'],
  ['both meanings agreeing', `${HEADER}Q?,1,2,3,2`, 'Q? 1 | *2 | 3'],
  ['an empty choice before it', `${HEADER}Q?,x,,z,C`, 'Q? x | *z'],
  ['its column titled Answer', 'Question,Option A,Option B,Answer\nQ?,x,y,B', 'Q? x | *y'],
  ['columns in another order', 'Key,Choice 2,Choice 1,Prompt\n1,y,x,Q?', 'Q? *x | y'],
  ['a merged title', 'Question,Answers,,,Correct\nQ?,x,y,z,C', 'Q? x | y | *z'],
  ['all answers in one cell', 'Question,Answers,Correct\nQ?,x | y | z,C', 'Q? x | y | *z'],
  ['no choices', 'Question,Answer\nQ?,12', 'Q? typed: *12'],
  ['a space after each comma', 'Question, A, B, Correct\nQ?, "1,000", "2, ""x""", A', 'Q? *1,000 | 2, "x"'],
  [
    'quotes that quote nothing',
    'Question\tA\tB\tCorrect\n"Big" means?\tlarge\t5"\tA',
    '"Big" means? *large | 5"',
  ],
])('reads a key with %s', async (_, file, line) => {
  expect(await transcript(file)).toEqual([line]);
});

describe('a key that could be a position or an answer', () => {
  it('is handed back with both meanings', async () => {
    expect(await read(HEADER + UNCLEAR)).toMatchObject({
      questions: [],
      skipped: [],
      waiting: [{ where: 'Row 2' }],
    });
  });

  it.each([
    ['text', 'Half of 4? *2 | 1 | 8'],
    ['from-1', 'Half of 4? 2 | *1 | 8'],
  ])('follows the teacher, who says %s', async (meaning, line) => {
    expect(await transcript(HEADER + UNCLEAR, { sheets: { 0: { keys: meaning } } })).toEqual([line]);
  });

  it.each([
    ['other rows of text', `${HEADER}${UNCLEAR}Q?,5,6,7,7`, '*2 | 1'],
    ['other rows of positions', `${HEADER}${UNCLEAR}Q?,5,6,7,3`, '2 | *1'],
    ['a title that says number', `Question,A,B,C,Correct number\n${UNCLEAR}`, '2 | *1'],
    ['a title that says text', `Question,A,B,C,Correct text\n${UNCLEAR}`, '*2 | 1'],
  ])('is settled by %s', async (_, file, marked) => {
    expect((await transcript(file))[0]).toBe(`Half of 4? ${marked} | 8`);
  });

  it.each([
    ['rows of both kinds', `${UNCLEAR}Q?,5,6,7,7\nR?,5,6,7,3`],
    ['rows of letters', `${UNCLEAR}Q?,5,6,7,B`],
    ['a typed row', `${UNCLEAR}Q?,,,,12`],
    ['being a letter', 'First letter?,B,A,C,A'],
  ])('is not settled by %s', async (_, rows) => {
    expect((await read(HEADER + rows)).waiting[0]).toMatchObject({ where: 'Row 2' });
  });
});

describe('keys that could count from 1 or from 0', () => {
  const ROWS = 'Q?,x,y,z,1\nR?,x,y,z,2\n';

  it('are asked about, and count from 1 until the teacher answers', async () => {
    expect((await firstSheet(HEADER + ROWS)).keyDoubt).toMatchObject({
      key: '1',
      meanings: [
        { style: 'from-1', answers: ['x'] },
        { style: 'from-0', answers: ['y'] },
      ],
      assumed: expect.anything(),
    });
    expect(await transcript(HEADER + ROWS)).toEqual(['Q? *x | y | z', 'R? x | *y | z']);
    const told = { sheets: { 0: { keys: 'from-0' } } };
    expect(await transcript(HEADER + ROWS, told)).toEqual(['Q? x | *y | z', 'R? x | y | *z']);
    expect((await firstSheet(HEADER + ROWS, told)).keyDoubt).toBeUndefined();
  });

  it.each([
    ['a key that names the last choice', `${HEADER}${ROWS}S?,x,y,z,3`, 'from-1'],
    ['the last of a shorter row', `${HEADER}${ROWS}S?,x,y,,2`, 'from-1'],
    ['a 0', `${HEADER}${ROWS}S?,x,y,z,0`, 'from-0'],
    ['a title that says number', `Question,A,B,C,Correct number\n${ROWS}`, 'from-1'],
    ['a title that says from 0', `Question,A,B,C,Correct number from 0\n${ROWS}`, 'from-0'],
    ['Kahoot’s title', `Question,A,B,C,Correct answer(s) - choose at least one\n${ROWS}`, 'from-1'],
    ['Blooket’s rows', '1,Who?,w,x,y,z,20,1\n2,Why?,w,x,y,z,20,2', 'from-1'],
  ])('are settled by %s', async (_, file, keys) => {
    const sheet = await firstSheet(file);
    expect([sheet.keys, sheet.keyDoubt]).toEqual([keys, undefined]);
  });
});

it.each([
  [',x,y,z,A', 'question is empty'],
  ['Q?,x,y,z,', 'No answer is marked'],
  ['Q?,x,y,,C', '"C" is not one of the answers'],
  ['Q?,,,,B', '"B" is not one of the answers'],
  ['Q?,x,,,A', 'needs 2 to 6 choices'],
  ['Q?,x,x,z,A', 'both a right and a wrong'],
  ['Add 1,000 and 1?,x,y,z,A', 'more cells than the header'],
])('skips %s with its row and reason', async (row, reason) => {
  const { questions, skipped } = await read(`${HEADER}Good?,x,y,z,A\n\n${row}`);
  expect(questions).toHaveLength(1);
  expect(skipped).toEqual([{ where: 'Row 4', reason: expect.stringContaining(reason) }]);
});

it.each([
  '2-Jan',
  '02-ene',
  'Jan-02',
  '02. Jan',
  '1/2/2025',
  '02.01.2025',
  '2025-01-02',
  '2:03:00 AM',
  '#NAME?',
])('warns that a spreadsheet made %s, and leaves 3/4 and 2:30 alone', async (cell) => {
  const { warnings } = await read(`${HEADER}Q?,${cell},x,y,A\nR?,3/4,2:30,1 1/2,A`);
  expect(warnings).toEqual([{ where: 'Row 2', reason: expect.stringContaining(`"${cell}"`) }]);
});

it.each([
  ['Windows-1252 whose only signs are also UTF-8', Buffer.from(`${HEADER}8×½?,4,x,y,A`, 'latin1')],
  ['the same in GIFT', Buffer.from('\n8×½?{=4 ~2}', 'latin1')],
  ['a letter that another program has lost', `${HEADER}Jos\uFFFD?,4,x,y,A`],
])('warns of %s', async (_, file) => {
  expect((await read(file)).warnings).toEqual([
    { where: expect.stringContaining('2'), reason: expect.stringContaining('as UTF-8') },
  ]);
});
