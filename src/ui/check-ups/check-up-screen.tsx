import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { CheckUp } from '../../app/check-ups/check-up';
import { leaveGame, screen } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import type { Turn } from '../../app/questions/turn';
import { fetchSkills } from '../../app/questions/when-loaded';
import { outlineFor } from '../../content/check-ups/topics';
import { pageVisible } from '../../platform/page';
import type { GameScreens } from '../games/open-game';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { AnswerPanel } from '../questions/answer-panel';
import { CheckButton } from '../questions/check-button';
import { Explanation } from '../questions/explanation';
import { useKindViews } from '../questions/kind-view';
import { layoutOf } from '../questions/layout';
import { OtherLanguageButton, QuestionLanguage } from '../questions/other-language';
import { ReadQuestion } from '../questions/question-view';
import { ShellCheer } from '../rewards/shell-cheer';
import '../rounds/round.css';
import './check-up.css';

function Words({
  heading,
  words,
  children,
}: {
  heading: string;
  words: string;
  children: ComponentChildren;
}) {
  useAnnouncement(`${heading} ${words}`);
  return (
    <div class="check-up-words stack" data-testid="check-up-words">
      <h2>{heading}</h2>
      <p class="prose">{words}</p>
      <div class="row middle">
        <ReadAloud sentences={[heading, words]} />
        {children}
      </div>
    </div>
  );
}

/** A choice is only selected, because a slip of the finger could not be taken back. */
function Asking({ turn, onPass }: { turn: Turn; onPass(): void }) {
  const picks = turn.question.value.input.kind === 'choice';
  return (
    <>
      <AnswerPanel turn={turn} onSelect={(index) => index !== null && turn.respond(index)} />
      <div class="row middle check-up-foot">
        <Button icon="menu/skip" testId="skip" disabled={!turn.accepting.value} onPress={onPass}>
          {t`I don’t know yet`}
        </Button>
        {picks && <CheckButton turn={turn} waiting={typeof turn.response.value !== 'number'} />}
      </div>
    </>
  );
}

/** The score, and then each miss worked out for a child who wants to see it. */
function Ending({ session, checkUp }: { session: Session; checkUp: CheckUp }) {
  const looking = useSignal<number | null>(null);
  const { missed, questions, responses } = checkUp;
  const place = missed[looking.value ?? NaN] ?? NaN;
  const [question, response = null] = [questions[place], responses.get(place)];
  const [right, asked] = [questions.length - missed.length, questions.length];
  if (question)
    return (
      <Explanation
        key={place}
        question={question}
        response={response}
        remark={response === null ? msg`Here is how this one goes.` : undefined}
        onDone={() => (looking.value = (looking.peek() ?? 0) + 1)}
      />
    );
  return (
    <>
      <Words
        heading={t`All done!`}
        words={t`You got ${right} of ${asked}. Now your teacher knows how to help.`}
      >
        {missed.length > 0 && (
          <Button icon="shared/lightbulb" testId="see-misses" onPress={() => (looking.value = 0)}>
            {t`See how the rest go`}
          </Button>
        )}
        <Button icon="menu/check" main testId="done" onPress={leaveGame}>{t`Done`}</Button>
      </Words>
      <ShellCheer session={session} />
    </>
  );
}

function CheckUpScreen({ session, topic }: { session: Session; topic: string }) {
  const checkUp = useMemo(() => new CheckUp(session, topic), [session, topic]);
  const begun = useSignal(false);
  const [turn, answered, size] = [checkUp.turn.value, checkUp.answers.size, checkUp.questions.length];
  const asked = begun.value && turn ? { question: turn.question.value, showing: turn } : null;
  const live = begun.value && pageVisible.value;
  useLayoutEffect(() => void (checkUp.live.value = live), [checkUp, live]);
  useEffect(() => () => checkUp.turn.peek()?.stop(), [checkUp]);
  useKindViews();
  useBack(leaveGame);

  const start = (
    <>
      <Button icon="menu/back" label={t`Stop for now`} testId="back" onPress={leaveGame} />
      <p class="panel check-up-count" data-testid="check-up-count" data-value={answered}>
        <Sprite name="menu/pencil" /> {t`${answered} of ${size}`}
      </p>
    </>
  );
  return (
    <div class={`screen practice check-up ${asked ? layoutOf(asked.question) : ''}`}>
      <Sprite name="scenes/title" class="backdrop" />
      <h1 class="unseen">{t`Check-up`}</h1>
      <TopBar start={start}>
        {asked && (
          <QuestionLanguage {...asked}>
            <OtherLanguageButton />
            <ReadQuestion question={asked.question} />
          </QuestionLanguage>
        )}
      </TopBar>
      <div class="practice-mimi">
        <Sprite name={turn ? 'shared/mimi' : 'shared/mimi-cheer'} class="" />
      </div>
      <div class="panel practice-panel">
        {!turn ? (
          <Ending session={session} checkUp={checkUp} />
        ) : asked ? (
          <QuestionLanguage {...asked}>
            <Asking turn={turn} onPass={() => checkUp.pass()} />
          </QuestionLanguage>
        ) : (
          <Words
            heading={t`Show what you know!`}
            words={t`Take your time. Some of it may be new, and that is fine. You will see how you did at the end.`}
          >
            <Button icon="menu/play" main testId="begin" onPress={() => (begun.value = true)}>
              {answered > 0 ? t`Continue` : t`Start`}
            </Button>
          </Words>
        )}
      </div>
    </div>
  );
}

export async function checkUpScreens(topic: string): Promise<GameScreens> {
  await fetchSkills(outlineFor(topic).map(({ skill }) => skill));
  return {
    enter: () => void (screen.value = 'practice'),
    Screens: ({ session }) => <CheckUpScreen session={session} topic={topic} />,
  };
}
