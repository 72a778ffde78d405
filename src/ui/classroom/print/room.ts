// How much of a sheet a question takes, in ems of its type. The styles in sheet.css keep to these sums.
// Words are counted in English with room to spare for Spanish, so that a sheet has the same questions in both.
import type { Paper } from '../../../rules/paper/worksheet';
import { isPictured } from '../../../rules/questions/card';
import type { Figure } from '../../../rules/questions/figure';
import type { Question } from '../../../rules/questions/question';
import { ENGLISH } from '../../../rules/words/english';
import { plain } from '../../../rules/words/show';
import { isFormula, type Text } from '../../../rules/words/text';
import { isStrip, measureFaces } from '../../questions/faces';
import { sizeOfFigure } from '../../questions/figures/figure-view';
import type { Size } from '../../questions/figures/parts/drawing';

export const LARGE_TYPE = 1.2;
/** In ems of the usual type: what a worksheet's head and foot leave. */
const BODY = { width: 44, height: 50 };
/** A question's padding and number. */
const [ACROSS, DOWN] = [3.3, 1.1];
const [LINE, STACKED_LINE, GAP, BLANK] = [1.3, 1.9, 0.4, 2.3];
const LETTER = { math: 0.52, words: 0.58 };
/** A choice's letter, and the space after it. */
const BUBBLE = 2;
const FIGURE_UNITS_AN_EM = { usual: 22, large: 17 };
/** The box for an answer, and the space before it. */
const BOX = 5;

const widthAt = (scale: number) => BODY.width / scale / 2 - ACROSS;

function textHeight(text: Text | undefined, width: number, size = 1): number {
  if (!text) return 0;
  const words = plain(text, ENGLISH);
  const lines = Math.ceil((size * words.length * LETTER[isFormula(text) ? 'math' : 'words']) / width);
  const stacked = Math.min(lines, words.split('/').length - 1);
  return size * (stacked * STACKED_LINE + (lines - stacked) * LINE) + GAP;
}

/** Figures with a scale to read, which are drawn larger than those of shapes and things. */
const hasScale = (figure: Figure) =>
  ['clock', 'coordinates', 'gauge', 'graph', 'number-line', 'ruler', 'spreads'].includes(figure.kind) ||
  'protractor' in figure;

/** A figure's height, where it is no larger than its own text wants, and no larger than `most`. */
function fitted({ width, height }: Size, most: Size, large: boolean): number {
  return Math.min(
    height / FIGURE_UNITS_AN_EM[large ? 'large' : 'usual'],
    (height * most.width) / width,
    most.height,
  );
}

const hasPictures = ({ input }: Question) => input.kind === 'choice' && input.choices.some(isPictured);

/** Above pictured choices it is smaller, so that two such rows fit on a page. */
export function figureHeight(figure: Figure, question: Question, scale: number): number {
  const large = hasScale(figure);
  const tallest = large ? 12 : hasPictures(question) ? 6.5 : 9;
  return fitted(sizeOfFigure(figure), { width: widthAt(scale), height: tallest / scale }, large);
}

/** How choices stand: how many across, and how high each picture is. */
export function choiceLayout(choices: readonly Text[], scale: number) {
  const { form, letters, frame } = measureFaces(choices);
  const wordy = choices.some((choice) => !isFormula(choice));
  const fitsTwo = letters * LETTER[wordy ? 'words' : 'math'] + BUBBLE + 1 < widthAt(scale) / 2;
  const across = (form === 'pictures' ? !isStrip(frame) : fitsTwo) ? 2 : 1;
  const width = widthAt(scale) / across - BUBBLE - (form === 'pictures' ? 0.7 : 0);
  const large = choices.some(
    (choice) => isPictured(choice) && ['clock', 'coordinates'].includes(choice.figure.kind),
  );
  const picture = fitted(frame, { width, height: (large ? 6.5 : 4.8) / scale }, false);
  const heights = choices.map((choice) =>
    Math.max(1.5 + GAP, isPictured(choice) ? picture + 2 * GAP : textHeight(choice, width)),
  );
  const height = across === 2 ? 2 * Math.max(...heights) : heights.reduce((sum, one) => sum + one);
  return { across, picture, height };
}

/** A formula with one unknown that stands by itself has its blank there. */
export function blankIn({ prompt, input }: Question): number {
  if (input.kind !== 'number' || !isFormula(prompt) || plain(prompt, ENGLISH).split('?').length !== 2)
    return -1;
  return prompt.math.indexOf('?');
}

/** A worked example with no picture of its own shows that of its explanation. */
export function figureOf(question: Question, worked: boolean): Figure | undefined {
  return question.picture?.figure ?? (worked && !hasPictures(question) ? question.figure : undefined);
}

/** They end with the solution, which is said only once. */
export function stepsOf({ steps, solution }: Question): Text[] {
  return [...steps.filter((step) => plain(step, ENGLISH) !== plain(solution, ENGLISH)), solution];
}

function askedHeight(question: Question, scale: number, worked = false): number {
  const { story, prompt, input } = question;
  const [width, figure] = [widthAt(scale), figureOf(question, worked)];
  const hasBox = input.kind !== 'choice' && blankIn(question) < 0;
  const asking = textHeight(prompt, width - (input.kind === 'choice' ? 0 : BOX), isFormula(prompt) ? 1.2 : 1);
  return (
    DOWN +
    textHeight(story, width) +
    (figure ? figureHeight(figure, question, scale) + GAP : 0) +
    (input.kind === 'choice'
      ? asking + choiceLayout(input.choices, scale).height - GAP
      : hasBox
        ? Math.max(BLANK, asking - GAP)
        : asking + 0.5)
  );
}

interface Wishes {
  scale: number;
  example: boolean;
  /** In ems of the usual type, where questions get only a part of the page. */
  room?: number;
}

export function paperFor({ scale, example, room = BODY.height }: Wishes): Paper {
  const stepsHeight = (question: Question) =>
    stepsOf(question).reduce((sum, step) => sum + textHeight(step, widthAt(scale), 0.9), DOWN + LINE + GAP);
  return {
    room: room / scale,
    // A question that takes longer gets more room to work in.
    heightOf: (question, { levels }) =>
      Math.max(askedHeight(question, scale), Math.min(8, 4.6 + levels[question.level].leadIn / 10)),
    heightAsExample: example
      ? (question) => GAP + Math.max(askedHeight(question, scale, true), stepsHeight(question))
      : undefined,
  };
}
