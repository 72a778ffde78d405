import { beforeAll, describe, expect, it } from 'vitest';
import { MISCONCEPTIONS } from '../../rules/questions/mistakes';
import { type Printed } from '../../rules/questions/printed';
import { LEVELS } from '../../rules/questions/question';
import { speak } from '../../rules/words/show';
import { sampleSize } from '../../testing/sample-size';
import { ONLY, SKILLS } from '../../testing/skills';
import { SKILLS as ALL } from '.';
import { ADDING } from './adding';
import { DECIMALS } from './decimals';
import { EXPRESSIONS } from './expressions';
import { FRACTIONS } from './fractions';
import { NEGATIVES } from './negatives';
import { PLACE_VALUE } from './place-value';
import { RATIOS } from './ratios';
import { ALL_THAT_EXIST } from './testing/all-that-exist';
import { isWithinBounds } from './testing/figure-bounds';
import { bestFormTrick } from './testing/form-tricks';
import { highlightedIn } from './testing/highlighted';
import { isOneAmount, sizeOfText } from './testing/printed-math';
import { sample, shareTagged, wrongChoices } from './testing/sample';
import { bestSignTrick } from './testing/sign-tricks';
import { bestTrick } from './testing/tricks';
import { isClean, isSpeakable, LONGEST } from './testing/wording';

/** Shares need the large sample. `npm test` takes it of every seventeenth level, and `npm run soak` of all. */
const [SMALL_SAMPLE, LARGE_SAMPLE, LARGE_EVERY] = [12, 500, ONLY ? 1 : sampleSize(17, 1)];

// Every test here shares one sample. Whether its math is true is for `scripts/check-questions` to say.
const CASES = SKILLS.flatMap((skill, index) =>
  LEVELS.map((level) => {
    const large = (index * LEVELS.length + level) % LARGE_EVERY === 0;
    let questions: Printed[] | undefined;
    return {
      name: `${skill.id} ${level}`,
      skill,
      level,
      large,
      ask: () => (questions ??= sample(skill, level, large ? LARGE_SAMPLE : SMALL_SAMPLE)),
    };
  }),
);

const LARGE_CASES = CASES.filter(({ large }) => large);

const notesOf = ({ choices }: Printed) => choices.flatMap(({ note }) => note ?? []);
const textsOf = (question: Printed) => [
  question.story ?? '',
  question.prompt,
  question.solution,
  ...question.steps,
  ...notesOf(question),
  ...question.choices.map(({ text }) => text),
];

const mean = (shares: number[]) => shares.reduce((a, b) => a + b, 0) / shares.length;
const percent = (share: number) => `${Math.round(100 * share)}%`;
const summary = (shares: number[]) =>
  `${percent(mean(shares))} on average, ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`;

function identityOf({ story, prompt, promptFigure, needsChoices, choices }: Printed): string {
  return JSON.stringify([
    story,
    prompt,
    promptFigure,
    needsChoices && choices.map(({ text, figure }) => JSON.stringify([text, figure])).sort(),
  ]);
}

describe('the list of skills', () => {
  it('has no id twice', () => {
    expect(new Set(SKILLS.map(({ id }) => id)).size).toBe(SKILLS.length);
  });

  it('has only prerequisites that exist, and none that leads back to its skill', () => {
    const reached = new Set();
    for (let round = 0; round < ALL.length; round++)
      for (const { id, prerequisites } of ALL)
        if (prerequisites.every((needed) => reached.has(needed))) reached.add(id);
    expect(ALL.filter(({ id }) => !reached.has(id))).toEqual([]);
  });

  it('has levels that step up, near the grade', () => {
    for (const { levels, grade } of SKILLS) {
      expect(levels[1].difficulty).toBeLessThan(levels[2].difficulty);
      expect(levels[2].difficulty).toBeLessThan(levels[3].difficulty);
      expect(Math.abs(levels[2].difficulty - grade)).toBeLessThanOrEqual(0.5);
    }
  });
});

describe.each(CASES)('$name', ({ skill, level, ask }) => {
  let questions: Printed[];
  beforeAll(() => {
    questions = ask();
  });
  const expectEach = (holds: (question: Printed) => boolean) =>
    expect(questions.find((question) => !holds(question))).toBeUndefined();

  it('gives the same plain data for the same seed', () => {
    expect(JSON.parse(JSON.stringify(sample(skill, level, 3)))).toStrictEqual(questions.slice(0, 3));
  });

  it('offers four choices of distinct value', () => {
    expectEach(
      ({ choices }) =>
        choices.length === 4 &&
        new Set(choices.map(({ text }) => (isOneAmount(text) ? sizeOfText(text) : text))).size === 4,
    );
  });

  it('says which form its prompt names, and when it cannot be typed', () => {
    expectEach(
      ({ prompt, needsChoices = false }) => needsChoices || !/^Which (number|fraction|is)|[<>]/.test(prompt),
    );
    expectEach(({ answer, needsChoices = false }) => needsChoices || isOneAmount(answer));
    expectEach(
      ({ prompt, form, needsChoices }) => needsChoices || form === /fraction|mixed|decimal/.exec(prompt)?.[0],
    );
  });

  it('tags wrong choices from the catalog, each with a note', () => {
    expectEach(({ choices, correctIndex }) => !('misconception' in choices[correctIndex]));
    expectEach((question) =>
      wrongChoices(question).every(({ misconception, note }) =>
        misconception ? MISCONCEPTIONS.has(misconception) && note : !note,
      ),
    );
  });

  it('explains in two to four steps, with figures that can be drawn', () => {
    expectEach(({ steps }) => steps.length >= 2 && steps.length <= 4);
    expectEach(({ solution, answer }) => !isOneAmount(answer) || solution.includes(answer));
    expectEach(({ figure, promptFigure, choices }) =>
      [figure, promptFigure, ...choices.map((choice) => choice.figure)].every(
        (shown) => !shown || isWithinBounds(shown),
      ),
    );
  });

  it('fits a phone', () => {
    expectEach(({ story = '', prompt }) => story.length <= LONGEST.story && prompt.length <= LONGEST.prompt);
    expectEach(({ choices }) => choices.every(({ text, figure }) => figure || text.length <= LONGEST.choice));
    expectEach(({ steps }) => steps.every((step) => step.length <= LONGEST.step));
    expectEach((question) => notesOf(question).every((note) => note.length <= LONGEST.note));
  });

  it('writes cleanly and can be read aloud', () => {
    expectEach((question) => textsOf(question).every(isClean));
    const spoken = [
      ...questions.map((question) => question.spoken),
      ...questions
        .slice(0, 20)
        .flatMap(textsOf)
        // Printed, a time is no longer math, and verbatim text leaves it to the voice.
        .map((text) => speak(text.replace(/\d+:\d\d/g, 'noon'))),
    ];
    expect(spoken.find((words) => !isSpeakable(words))).toBeUndefined();
  });
});

describe.each(LARGE_CASES)('$name', ({ name, skill, level, ask }) => {
  it('asks 100 different questions, or all that exist', () => {
    const all = ALL_THAT_EXIST[name];
    const different = (asked: Printed[]) => new Set(asked.map(identityOf)).size;
    if (all === undefined) expect(different(ask())).toBeGreaterThanOrEqual(100);
    else expect(different(different(ask()) < all ? sample(skill, level, 15 * all) : ask())).toBe(all);
  });

  it('tags half of its wrong choices, and mostly has a figure', () => {
    expect(shareTagged(ask())).toBeGreaterThanOrEqual(0.5);
    expect(ask().filter(({ figure }) => figure).length / ask().length).toBeGreaterThanOrEqual(0.8);
  });
});

const casesOf = (domains, cases = CASES) =>
  cases.filter(({ skill }) => domains.some(({ skills }) => skills.includes(skill)));

it.each(casesOf([ADDING, PLACE_VALUE]))('$name offers only whole numbers', ({ ask }) => {
  const amounts = ask().filter(({ prompt }) => prompt !== 'Which step shows why?');
  expect(amounts.flatMap(({ choices }) => choices.filter(({ text }) => !/^[\d,]+$/.test(text)))).toEqual([]);
});

it.each(casesOf([FRACTIONS, DECIMALS], LARGE_CASES))(
  '$name cannot be guessed from its form, and tags 55% of wrong choices',
  ({ ask }) => {
    const { name, wins } = bestFormTrick(ask());
    expect(wins, name).toBeLessThanOrEqual(0.45);
    expect(shareTagged(ask())).toBeGreaterThanOrEqual(0.55);
  },
);

it.each(casesOf([EXPRESSIONS, RATIOS, NEGATIVES]))('$name highlights the answer in its figure', ({ ask }) => {
  expect(
    ask().find(({ figure, choices, correctIndex }) => highlightedIn(figure) !== choices[correctIndex].text),
  ).toBeUndefined();
});

it.each(LARGE_CASES.filter(({ skill }) => skill.id.endsWith('negatives')))(
  '$name cannot be guessed from the signs',
  ({ ask }) => {
    const { name, wins } = bestSignTrick(ask());
    expect(wins, name).toBeLessThanOrEqual(0.36);
  },
);

it('lets no blind trick win over 45% of a level, or 35% on average', async ({ annotate }) => {
  const best = LARGE_CASES.map(({ name, ask }) => ({ level: name, ...bestTrick(ask()) }));
  const wins = best.map((trick) => trick.wins);
  const tagged = LARGE_CASES.map(({ ask }) => shareTagged(ask()));
  await annotate(`Best trick: ${summary(wins)}. Tagged: ${summary(tagged)}.`);

  expect(best.filter((trick) => trick.wins > 0.45)).toEqual([]);
  expect(mean(wins)).toBeLessThanOrEqual(0.35);
});
