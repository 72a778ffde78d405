import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { PRACTICE_LENGTH, type Practice } from '../../app/practice';
import type { Session } from '../../app/session';
import { masteryOf } from '../../rules/learner/mastery';
import { extraKeysFor } from '../../rules/questions/typed';
import { GoalPart } from '../classroom/codes/goal-part';
import { announce } from '../kit/announcer';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { Keypad } from '../kit/keypad';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { Choices } from '../questions/choices';
import { Explanation, remarkOn } from '../questions/explanation';
import { questionSentences, QuestionView } from '../questions/question-view';
import { PLANTS } from './plants';

function TypedAnswer({ practice }: { practice: Practice }) {
  const text = useSignal('');
  const hint = useSignal('');
  const step = practice.step.value;
  const submit = () => step.name === 'asking' && (hint.value = practice.type(text.value) ?? '');
  const verdict = step.name === 'marked' ? step.marking.outcome : '';

  return (
    <div class={`typed-answer ${verdict}`}>
      <p class="typed-hint" role="alert">
        {hint.value}
      </p>
      <Keypad
        label="Your answer"
        testId="typed-answer"
        value={text.value}
        frozen={'marking' in step}
        extraKeys={extraKeysFor(practice.question.value)}
        onChange={(typed) => ([text.value, hint.value] = [typed, ''])}
        onSubmit={submit}
      >
        <Button
          icon={verdict === 'wrong' ? 'menu/close' : 'menu/check'}
          class="bright"
          testId="submit"
          disabled={step.name !== 'asking'}
          onPress={submit}
        >
          Check
        </Button>
      </Keypad>
    </div>
  );
}

function Asking({ practice, typing }: { practice: Practice; typing: boolean }) {
  const [question, step] = [practice.question.value, practice.step.value];
  return (
    <>
      <QuestionView question={question} withChoices={!typing} />
      {typing ? (
        <TypedAnswer practice={practice} />
      ) : (
        <Choices
          question={question}
          enabled={step.name === 'asking'}
          pressed={'chosen' in step ? step.chosen : null}
          marked={step.name === 'marked'}
          onChoose={(index) => practice.choose(index)}
        />
      )}
    </>
  );
}

function Summary({ session, practice, onLeave }: Props) {
  const results = practice.results.value;
  const score = `${results.filter(Boolean).length} of ${results.length} right`;
  const practiced = new Set(session.record.answers.slice(-results.length).map(({ skill }) => skill));
  useEffect(() => announce(`Practice done. ${score}.`), []);
  return (
    <div class="practice-summary stack" data-testid="practice-summary">
      <h2>Good practicing! {score}.</h2>
      <ul class="row middle">
        {practice.skills
          .filter(({ id }) => practiced.has(id))
          .map(({ id, name }) => {
            const { sprite, word } = PLANTS[masteryOf(session.learner.value, id)];
            return (
              <li key={id}>
                <Sprite name={sprite} />
                <p>{name}</p>
                <p class="quiet">{word}</p>
              </li>
            );
          })}
      </ul>
      <Button icon="menu/check" main testId="next" onPress={onLeave}>
        Done
      </Button>
      <GoalPart part="GoalCheer" session={session} />
    </div>
  );
}

interface Props {
  session: Session;
  practice: Practice;
  onLeave(): void;
}

export function PracticeRound({ session, practice, onLeave }: Props) {
  const [question, step, results] = [practice.question.value, practice.step.value, practice.results.value];
  const typing = practice.typed && !question.needsChoices;
  const cheering = step.name === 'done' || (step.name === 'marked' && step.marking.outcome === 'right');
  const asking = step.name !== 'done' && step.name !== 'explaining';
  useBack(onLeave);
  useEffect(() => () => practice.stop(), [practice]);
  useEffect(() => void (results.at(-1) && announce('Right!')), [results.length]);

  const start = (
    <>
      <Button icon="menu/back" label="Back to my skills" testId="back" onPress={onLeave} />
      <div
        class="practice-progress panel"
        role="img"
        aria-label={`${results.length} of ${PRACTICE_LENGTH} answered`}
      >
        {Array.from({ length: PRACTICE_LENGTH }, (_, index) => (
          <Sprite
            key={index}
            name={
              results[index]
                ? 'shared/star'
                : index < results.length
                  ? 'shared/lightbulb'
                  : 'shared/star-empty'
            }
          />
        ))}
      </div>
      <GoalPart part="GoalTag" session={session} />
    </>
  );
  return (
    <div class={`screen practice ${typing && asking ? 'typing' : ''}`}>
      <Sprite name="scenes/title" class="backdrop" />
      <h1 class="unseen">Practice</h1>
      <TopBar start={start}>
        {asking && <ReadAloud sentences={questionSentences(question, !typing)} />}
      </TopBar>
      <div class="practice-mimi">
        <Sprite name={cheering ? 'shared/mimi-cheer' : 'shared/mimi'} class="" />
      </div>
      <div class="panel practice-panel">
        {asking && <Asking key={question.spoken} practice={practice} typing={typing} />}
        {step.name === 'explaining' && (
          <Explanation
            question={question}
            remark={remarkOn(question, step.chosen, step.marking.chosen)}
            onDone={() => practice.next()}
          />
        )}
        {step.name === 'done' && <Summary session={session} practice={practice} onLeave={onLeave} />}
      </div>
    </div>
  );
}
