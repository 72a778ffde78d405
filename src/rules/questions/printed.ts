import { createRandom, type Random } from '../random';
import type { Language } from '../words/language';
import { plain, speak } from '../words/show';
import type { Text } from '../words/text';
import { isPictured } from './card';
import { worded } from './figure';
import { isHandsOn, type Input } from './kinds';
import { numberAt } from './kinds/line';
import { shownOn } from './kinds/tiles';
import { mark } from './mark';
import { heardWordsOf, type Level, type Question } from './question';
import type { Skill, Way } from './skill';

/** What a listener hears of a question before its choices. A bare number or formula gets a stop of its own. */
export function spokenOf(question: Question, language?: Language): string {
  return heardWordsOf(question)
    .map((text) => speak(text, language))
    .reduce((earlier, next) => `${earlier}${/[.!?:]”?$/.test(earlier) ? '' : '.'} ${next}`);
}

/** A question as plain text in one language, with the mistake behind each wrong choice. */
export function printed(question: Question, language?: Language) {
  const { skill, level, story, prompt, picture, input, answer, solution, steps, figure, fact } = question;
  const choices = (input.kind === 'choice' ? input.choices : []).map((text, index) => {
    const marked = mark(question, index);
    const mistake = marked.is === 'wrong' ? marked.mistake : undefined;
    return {
      text: plain(text, language),
      ...(isPictured(text) && { figure: worded(text.figure, language) }),
      ...(mistake && { misconception: mistake.id, note: plain(mistake.note, language) }),
    };
  });
  return {
    skill,
    level,
    ...(story && { story: plain(story, language) }),
    prompt: plain(prompt, language),
    ...(picture && { promptFigure: worded(picture.figure, language) }),
    spoken: spokenOf(question, language),
    answer: plain(answer, language),
    choices,
    correctIndex: input.kind === 'choice' ? input.correctIndex : -1,
    solution: plain(solution, language),
    steps: steps.map((step) => plain(step, language)),
    ...(figure && { figure: worded(figure, language) }),
    ...(fact && { fact }),
  };
}

/** One question with four choices, and then in each other way that its skill asks it. */
export function askEveryWay(skill: Skill, level: Level, random: Random): [Question, ...Question[]] {
  const again = (way: Way) => skill.ask(level, createRandom(random.state), { way });
  const best = again('best');
  const others = isHandsOn(best.input) ? [again('number'), best] : [best];
  return [skill.ask(level, random), ...others.filter(({ input }) => input.kind !== 'choice')];
}

/** What the child is handed: a line's stops, a toy's name, or the cards. */
function handed(input: Input, language?: Language): string {
  const listed = (texts: Text[]) => texts.map((text) => plain(text, language)).join(' | ');
  switch (input.kind) {
    case 'line':
      return `${listed([numberAt(input, 0), numberAt(input, 1)])} … ${listed([numberAt(input, input.lastStop)])}`;
    case 'build':
    case 'measure':
      return input.toy;
    case 'shade':
      return input.shape;
    case 'many':
      return listed(input.choices);
    case 'order':
      return [input.cards, ...(input.bins ? [input.bins] : [])].map(listed).join(' → ');
    case 'tiles':
      return listed(input.tiles.map(shownOn));
    default:
      return input.kind;
  }
}

/** One question in every way that its skill asks it, as `npm run -s questions` prints it. */
export function askAndPrint(skill: Skill, level: Level, random: Random, language?: Language) {
  const [withChoices, ...others] = askEveryWay(skill, level, random);
  const { story, prompt, input, answer } = others.at(-1) ?? withChoices;
  const typed = others[0]?.input;
  return {
    ...printed(withChoices, language),
    kind: input.kind,
    ...(typed?.kind !== 'number' ? { needsChoices: true } : typed.form && { form: typed.form }),
    ...(withChoices.equation && { equation: plain(withChoices.equation, language) }),
    ...(isHandsOn(input) && {
      handsOn: {
        ...(story && { story: plain(story, language) }),
        prompt: plain(prompt, language),
        input: handed(input, language),
        answer: plain(answer, language),
      },
    }),
  };
}

export type Printed = ReturnType<typeof askAndPrint>;
