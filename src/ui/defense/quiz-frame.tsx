// What stands above and below a question, wherever it comes from.
import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { Match } from '../../app/defense/match';
import { shown } from '../../app/language/words';
import type { Turn } from '../../app/questions/turn';
import { isLastQuestion } from '../../rules/defense/quiz';
import type { Asked } from '../../rules/defense/run';
import { Button } from '../kit/button';
import { useFocus } from '../kit/hooks';
import { HelpTools } from '../questions/help/help-tools';
import { OtherLanguageButton } from '../questions/other-language';
import { TimerBar } from '../questions/timer-bar';
import { prizeFor } from './quiz-verdict';

export interface PanelProps {
  match: Match;
  phase: Asked;
  turn: Turn;
}

export function QuizHeading({ match, boss }: { match: Match; boss: boolean }) {
  const { round } = match.run.value;
  return (
    <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
      {boss ? t`Round ${round}: a boss!` : t`Round ${round} complete!`}
    </h2>
  );
}

/** The clock and the buttons. `children` is the speaker. */
export function QuizFoot({ match, phase, turn, children }: PanelProps & { children: ComponentChildren }) {
  const [marked, locked, prize] = [phase.name === 'marked', turn.locked.value, prizeFor(phase)];
  const canSubmit =
    turn.accepting.value && [turn.response.value].flat().some((part) => part !== null && part !== '');
  return (
    <>
      {!marked && (
        <div class="quiz-clock">
          <TimerBar timing={match.quiz.timing.value} askedAt={turn.clock.askedAt.value} />
          {prize && <p class="prize">{shown(prize)}</p>}
        </div>
      )}
      <div class="quiz-actions">
        {children}
        {marked ? <OtherLanguageButton /> : <HelpTools turn={turn} />}
        {marked ? (
          <Button
            key="next"
            icon="menu/next"
            main
            disabled={locked}
            testId="next"
            onPress={() => match.goOn()}
          >
            {phase.boss && isLastQuestion(phase) ? t`Fight!` : t`Next`}
          </Button>
        ) : (
          <>
            <Button
              icon="menu/skip"
              disabled={locked}
              testId="skip"
              onPress={() => match.send({ type: 'skip' })}
            >
              {t`Skip`}
            </Button>
            <Button
              icon="menu/check"
              main={phase.question.input.kind === 'choice'}
              class="bright"
              disabled={!canSubmit}
              testId="submit"
              onPress={() => turn.check()}
            >
              <span data-testid="check">{t`Submit Answer`}</span>
            </Button>
          </>
        )}
      </div>
    </>
  );
}
