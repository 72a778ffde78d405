import { msg } from '@lingui/core/macro';
import { keyTo, LETTERS } from '../../../rules/paper/worksheet';
import { isPictured } from '../../../rules/questions/card';
import type { ChoiceInput } from '../../../rules/questions/kinds/choice';
import type { Question } from '../../../rules/questions/question';
import { isFormula } from '../../../rules/words/text';
import { Sprite } from '../../kit/sprite';
import { useWords } from '../../kit/use-words';
import { CardFace } from '../../questions/card-face';
import { measureFaces } from '../../questions/faces';
import { FigureView } from '../../questions/figures/figure-view';
import { MathText } from '../../questions/math-text';
import { blankIn, choiceLayout, figureHeight, figureOf, stepsOf } from './room';
import { Say } from './sheet';

interface Props {
  question: Question;
  scale: number;
  /** With its answer written in. */
  worked?: boolean;
}

function Choices({ input, scale, worked }: Omit<Props, 'question'> & { input: ChoiceInput }) {
  const { across, picture } = choiceLayout(input.choices, scale);
  const { form, frame } = measureFaces(input.choices, useWords().language);
  return (
    <ul class="paper-choices" data-form={form} style={{ '--across': across }}>
      {input.choices.map((choice, at) => (
        <li key={at} class={worked && at === input.correctIndex ? 'circled' : undefined}>
          <b>{LETTERS[at]}</b>
          <span style={isPictured(choice) ? { height: `${picture}em` } : undefined}>
            <CardFace text={choice} frame={frame} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function Asked({ question, scale, worked = false }: Props) {
  const { story, prompt, picture, input, answer } = question;
  const [figure, at] = [figureOf(question, worked), blankIn(question)];
  const blank = <span class="paper-blank">{worked && <MathText text={answer} />}</span>;
  const drawn = figure && (
    <div style={{ height: `${figureHeight(figure, question, scale)}em` }}>
      <FigureView figure={figure} label={picture?.description} />
    </div>
  );
  return (
    <div class="paper-asked">
      {story && (
        <p>
          <MathText text={story} />
        </p>
      )}
      {picture && drawn}
      <div class="paper-asking">
        <p class={isFormula(prompt) ? 'paper-sum' : 'paper-prompt'}>
          {at >= 0 && isFormula(prompt) ? (
            <>
              <MathText text={{ math: prompt.math.slice(0, at) }} /> {blank}{' '}
              <MathText text={{ math: prompt.math.slice(at + 1) }} />
            </>
          ) : (
            <MathText text={prompt} />
          )}
        </p>
        {input.kind !== 'choice' && at < 0 && blank}
      </div>
      {input.kind === 'choice' && <Choices input={input} scale={scale} worked={worked} />}
      {!picture && drawn}
    </div>
  );
}

export function WorkedExample({ question, scale }: Props) {
  return (
    <section class="paper-example">
      <div class="paper-problem">
        <Sprite name="shared/lightbulb" />
        <Asked question={question} scale={scale} worked />
      </div>
      <div class="paper-steps">
        <h3>
          <Say text={msg`How Mimi does it`} />
        </h3>
        {stepsOf(question).map((step, at) => (
          <p key={at}>
            <MathText text={step} />
          </p>
        ))}
      </div>
    </section>
  );
}

export function Problems({ questions, scale }: { questions: readonly Question[]; scale: number }) {
  return (
    <ol class="paper-problems">
      {questions.map((question, at) => (
        <li key={at} class="paper-problem" data-testid="problem">
          <b>{at + 1}</b>
          <Asked question={question} scale={scale} />
        </li>
      ))}
    </ol>
  );
}

export function Answers({ questions }: { questions: readonly Question[] }) {
  return (
    <ol class="paper-answers">
      {questions.map(keyTo).map(({ letter, answer }, at) => (
        <li key={at} data-testid="key-answer">
          <span>{at + 1}</span>{' '}
          <b>
            {letter}
            {letter && answer && ': '}
            {answer && <MathText text={answer} />}
          </b>
        </li>
      ))}
    </ol>
  );
}
