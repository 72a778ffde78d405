import { msg } from '@lingui/core/macro';
import { spokenOf } from '../../rules/questions/printed';
import type { Question } from '../../rules/questions/question';
import { isFormula, type Text } from '../../rules/words/text';
import { useAnnouncement } from '../kit/announcer';
import { ReadAloud } from '../kit/read-aloud';
import { FigureView } from './figures/figure-view';
import { useWords } from '../kit/use-words';
import { MathText } from './math-text';
import './question.css';
import { questionSentences } from './question-sentences';

/** The speaker button of a question that is being asked. */
export function ReadQuestion({ question, steps = [] }: { question: Question; steps?: readonly Text[] }) {
  const { language, spoken } = useWords();
  return (
    <ReadAloud
      sentences={[...questionSentences(question, language), ...steps.map(spoken)]}
      tools=".toy-controls"
    />
  );
}

/** A question's story and prompt. */
export function QuestionView({ question }: { question: Question }) {
  const { story, prompt, picture } = question;
  const { language, shown } = useWords();
  useAnnouncement(questionSentences(question, language).join(' '));
  return (
    <div class={`question ${story ? 'with-story' : ''} ${picture ? 'with-picture' : ''}`}>
      <p class="unseen">{spokenOf(question, language)}</p>
      {picture && (
        <FigureView figure={picture.figure} label={msg`The question’s picture`} class="prompt-figure" />
      )}
      <div class="question-words">
        {story && (
          <p
            class={`story prose ${isFormula(story) ? 'given' : ''}`}
            style={{ '--length': shown(story).length }}
            aria-hidden="true"
            data-testid="story"
          >
            <MathText text={story} />
          </p>
        )}
        <p
          class="prompt"
          style={{ '--length': shown(prompt).length }}
          aria-hidden="true"
          data-testid="prompt"
          data-text={shown(prompt)}
        >
          <MathText text={prompt} />
        </p>
      </div>
    </div>
  );
}
