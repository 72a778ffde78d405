import { msg, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { playSound } from '../../app/sound/sounds';
import { MY_MATH_QUESTIONS, outcomesIn } from '../../rules/defense/quiz';
import { GoalPart } from '../goals/goal-part';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { useWords } from '../kit/use-words';
import { AnswerPanel } from '../questions/answer-panel';
import { Explanation } from '../questions/explanation';
import { ReadQuestion } from '../questions/question-view';
import { BossBar } from './boss-bar';
import { MY_MATH_NAME } from './labels';
import { QuizFoot, QuizHeading, type PanelProps } from './quiz-frame';
import { QuizVerdict, verdictOf } from './quiz-verdict';
import './quiz.css';
import './math-panel.css';

/** One of My math's questions. It may have a story and pictures, so it is shown and explained as in a battle. */
export function MathPanel({ match, phase, turn }: PanelProps) {
  const { question, boss, earlier = [] } = phase;
  const marked = phase.name === 'marked' ? phase : null;
  const isNews = match.quiz.justMarked.value;
  const { spoken, lang } = useWords();
  const [outcomes, place, size] = [outcomesIn(phase), earlier.length + 1, MY_MATH_QUESTIONS];
  const select = (index: number | null) => {
    playSound('tap');
    match.quiz.select(index);
  };

  return (
    <section class={`quiz panel math-panel ${phase.name}`} aria-label={t`Question`} data-testid="quiz">
      <div class="quiz-head">
        <QuizHeading match={match} boss={boss} />
        <GoalPart part="GoalTag" session={match.session} />
        <p role="img" aria-label={`${shown(MY_MATH_NAME)}: ${t`${place} of ${size}`}`} data-testid="topic">
          {Array.from({ length: size }, (_, at) => (
            <Sprite
              key={at}
              name={
                outcomes[at] === 'right'
                  ? 'shared/star'
                  : outcomes[at]
                    ? 'shared/lightbulb'
                    : 'shared/star-empty'
              }
            />
          ))}
        </p>
      </div>
      {boss && <BossBar match={match} />}
      {marked && marked.outcome !== 'right' ? (
        <Explanation
          question={question}
          response={marked.chosen}
          remark={marked.outcome === 'skipped' ? msg`Skipped.` : undefined}
          onDone={() => turn.locked.value || match.goOn()}
        />
      ) : (
        <>
          <div class="quiz-body stack" lang={lang} tabIndex={0}>
            {marked ? (
              <QuizVerdict phase={marked} streak={match.streak.value} isNews={isNews} />
            ) : (
              <AnswerPanel turn={turn} onSelect={select} />
            )}
          </div>
          <QuizFoot match={match} phase={phase} turn={turn}>
            {marked ? (
              <ReadAloud sentences={verdictOf(marked, isNews).map(spoken)} />
            ) : (
              <ReadQuestion question={question} />
            )}
          </QuizFoot>
        </>
      )}
    </section>
  );
}
