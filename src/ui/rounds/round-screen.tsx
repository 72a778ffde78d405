import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../app/players/session';
import type { Turn } from '../../app/questions/turn';
import { pageVisible } from '../../platform/page';
import { firstSteps } from '../../rules/help/half-worked';
import type { Question } from '../../rules/questions/question';
import type { Message } from '../../rules/words/text';
import { GoalPart } from '../goals/goal-part';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useBack } from '../kit/hooks';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { AnswerPanel } from '../questions/answer-panel';
import { Explanation } from '../questions/explanation';
import { HelpTools } from '../questions/help/help-tools';
import { layoutOf } from '../questions/layout';
import { QuestionLanguage } from '../questions/other-language';
import { ReadQuestion } from '../questions/question-view';
import { PlayerChip } from '../title/player-chip';
import { Example, FirstSteps } from './lesson';
import './round.css';

function PauseDialog({ session, onClose }: { session: Session; onClose(): void }) {
  return (
    <Dialog title={t`Paused`} icon="menu/pause" class="pause" onClose={onClose}>
      <Button icon="menu/play" main testId="resume" onPress={onClose}>
        {t`Keep playing`}
      </Button>
      <PlayerChip session={session} />
    </Dialog>
  );
}

/** Untimed questions in a row, which may open with a lesson. They stand still until `resume`. */
export interface Round {
  turn: { value: Turn };
  example: { value: Question | null };
  halfWorked: { value: boolean };
  resume(session: Session): void;
  pause(): void;
  leaveExample(how: { skipped: boolean }): void;
  next(): void;
}

interface Props {
  session: Session;
  round: Round;
  title: string;
  backdrop: string;
  /** Whether each answer so far was right, of `size` in all. */
  results: readonly boolean[];
  size: number;
  /** The sprite that a right answer wins. */
  token: string;
  back: { label: string; onPress(): void };
  /** Who stands above the question. */
  cast: ComponentChildren;
  /** Beside the answers, before an explanation, and among its buttons. */
  note?: ComponentChildren;
  opening?: Message;
  afterMiss?: ComponentChildren;
  /** Takes the question's place. */
  summary?: ComponentChildren;
}

export function RoundScreen({ session, round, results, size, token, back, summary, ...rest }: Props) {
  const paused = useSignal(false);
  const [turn, done, answered] = [round.turn.value, Boolean(summary), results.length];
  const [question, verdict] = [turn.question.value, turn.verdict.value];
  const justRight = !done && verdict?.right === true;
  const explaining = !done && turn.step.value === 'explaining';
  const begun = round.halfWorked.value ? firstSteps(question) : [];
  const example = round.example.value;
  const asking = !done && !explaining;
  const running = !paused.value && pageVisible.value;
  useBack(back.onPress);
  useLayoutEffect(() => {
    if (!running) return;
    round.resume(session);
    return () => round.pause();
  }, [round, session, running]);
  useAnnouncement(justRight ? t`Right!` : null);

  const start = (
    <>
      <Button icon="menu/back" testId="back" {...back} />
      <div class="practice-progress panel" role="img" aria-label={t`${answered} of ${size} answered`}>
        {Array.from({ length: size }, (_, index) => (
          <Sprite
            key={index}
            name={results[index] ? token : index < answered ? 'shared/lightbulb' : 'shared/star-empty'}
          />
        ))}
      </div>
      <GoalPart part="GoalTag" session={session} />
    </>
  );
  return (
    <div class={`screen practice ${done ? '' : layoutOf(question)}`}>
      <Sprite name={rest.backdrop} class="backdrop" />
      <h1 class="unseen">{rest.title}</h1>
      <TopBar start={start}>
        {asking && !example && (
          <QuestionLanguage question={question} showing={turn}>
            <HelpTools turn={turn} />
            {!paused.value && <ReadQuestion question={question} steps={begun} />}
          </QuestionLanguage>
        )}
        <Button icon="menu/pause" label={t`Pause`} testId="pause" onPress={() => (paused.value = true)} />
      </TopBar>
      <div class="practice-mimi">{rest.cast}</div>
      <div class="panel practice-panel">
        <QuestionLanguage question={question} showing={turn}>
          {' '}
          {asking && round.halfWorked.value && <FirstSteps steps={begun} />}
          {asking && !example && <AnswerPanel turn={turn}>{rest.note}</AnswerPanel>}
          {explaining && (
            <Explanation
              question={question}
              response={verdict?.response ?? null}
              opening={rest.opening}
              onDone={() => round.next()}
            >
              {rest.afterMiss}
            </Explanation>
          )}
        </QuestionLanguage>{' '}
        {summary}
      </div>
      {example && <Example question={example} onLeave={(how) => round.leaveExample(how)} />}
      {paused.value && <PauseDialog session={session} onClose={() => (paused.value = false)} />}
    </div>
  );
}
