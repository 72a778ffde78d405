import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { shown } from '../../app/language/words';
import { playSound } from '../../app/sound/sounds';
import type { Response } from '../../rules/questions/kinds';
import { hasChoices, subjectOf } from '../../rules/quiz/written-question';
import { announce } from '../kit/announcer';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { useWords } from '../kit/use-words';
import { KindView } from '../questions/kind-view';
import { MathText } from '../questions/math-text';
import '../questions/question.css';
import { LETTERS } from './answer-keys';
import { BossBar } from './boss-bar';
import { DIFFICULTY_NAMES, SUBJECT_NAMES } from './labels';
import { PICK_ALL, QuizChoices } from './quiz-choices';
import { QuizFoot, QuizHeading, type PanelProps } from './quiz-frame';
import { QuizVerdict, verdictOf } from './quiz-verdict';
import './quiz.css';

/** A question from the bank or from a pack. */
export function QuizPanel({ match, phase, turn }: PanelProps) {
  const { topics } = match.run.value;
  const { question, boss } = phase;
  const { quiz } = match;
  const { input, prompt } = question;
  const [subject, response] = [subjectOf(question), turn.response.value];
  const marked = phase.name === 'marked' ? phase : null;
  const isNews = quiz.justMarked.value;
  const choices = hasChoices(input) ? input.choices : [];
  const words = useWords();
  const sentences = [
    words.spoken(prompt),
    ...(input.kind === 'many' ? [words.shown(PICK_ALL)] : []),
    ...choices.map((text, index) => `${LETTERS[index]}: ${words.spoken(text)}.`),
  ];
  useEffect(() => void (marked || announce(sentences.join(' '))), [words.lang]);

  const source = match.context.source?.name ?? (topics && DIFFICULTY_NAMES[topics.difficulty]);
  const taking = turn.accepting.value;
  const hint = turn.hint.value;
  const pick = (picked: Response) => {
    playSound('tap');
    quiz.select(picked);
  };

  return (
    <section class={`quiz panel ${phase.name}`} aria-label={t`Question`} data-testid="quiz">
      <div class="quiz-head">
        <QuizHeading match={match} boss={boss} />
        <p class="quiet" data-testid="topic">
          {subject && <Sprite name={`defense/subject-${subject}`} />}{' '}
          {[subject && SUBJECT_NAMES[subject], source]
            .flatMap((name) => (name ? shown(name) : []))
            .join(' · ')}
        </p>
      </div>
      {boss && <BossBar match={match} />}
      <div class="quiz-body stack" lang={words.lang} tabIndex={0}>
        <p class="quiz-prompt" data-testid="prompt" data-text={words.shown(prompt)}>
          <MathText text={prompt} />
        </p>
        <div data-testid="answer" data-kind={input.kind}>
          {hasChoices(input) ? (
            <QuizChoices
              input={input}
              picked={[response].flat().filter((place) => typeof place === 'number')}
              marked={marked !== null}
              onChange={taking ? pick : undefined}
            />
          ) : (
            <KindView
              input={input}
              response={response}
              onChange={taking ? (typed) => quiz.select(typed) : undefined}
              onCheck={() => turn.check()}
            />
          )}
          <p class="answer-hint" role="alert" data-testid="hint">
            {hint && <MathText text={hint} />}
          </p>
        </div>
        {marked && <QuizVerdict phase={marked} streak={match.streak.value} isNews={isNews} />}
      </div>
      <QuizFoot match={match} phase={phase} turn={turn}>
        <ReadAloud sentences={marked ? verdictOf(marked, isNews).map(words.spoken) : sentences} />
      </QuizFoot>
    </section>
  );
}
