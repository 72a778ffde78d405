import { msg } from '@lingui/core/macro';
import { useMemo } from 'preact/hooks';
import { goalOf } from '../../app/goals/goals';
import { drawTwin } from '../../app/questions/help';
import type { Turn } from '../../app/questions/turn';
import { questionsGoal } from '../../rules/goals/goals';
import type { Response } from '../../rules/questions/kinds';
import type { Question } from '../../rules/questions/question';
import { LANGUAGES } from '../../rules/words/language';
import type { Message, Text } from '../../rules/words/text';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { Sprite } from '../kit/sprite';
import { useWords } from '../kit/use-words';
import { remarkOn } from '../questions/explained';
import { WorkedOut } from '../questions/explanation';
import { facesIn, measureFaces } from '../questions/faces';
import { sizeOfFigure } from '../questions/figures/figure-view';
import { ChoiceAnswer } from '../questions/kinds/choice';
import { questionSentences } from '../questions/question-sentences';
import { QuestionView } from '../questions/question-view';
import { TimerBar } from '../questions/timer-bar';
import { Body, GoOn, Head, keysOf, type SideProps } from './parts';

/** A picture this many times as wide as it is high needs a phone's whole width. */
const WIDE = 1.5;
/** The most characters that a choice holds when four stand in a row. */
const QUARTER_ROW = 6;

interface Props extends SideProps {
  turn: Turn;
}

function LanguageButton({ mate, turn }: Props) {
  const gives = turn.inOtherLanguage.value ? mate.language : mate.otherLanguage;
  const { name, locale } = LANGUAGES[gives];
  return (
    <button
      type="button"
      class="button square"
      lang={locale}
      aria-label={name}
      title={name}
      data-testid="other-language"
      onClick={() => void mate.switchLanguage(turn)}
    >
      {gives.toUpperCase()}
    </button>
  );
}

interface WorkedProps extends Props {
  question: Question;
  response: Response | null;
  remark: Text;
  done: { words: Message; testId: string; onPress(): void };
}

function Worked({ mate, turn, done, ...worked }: WorkedProps) {
  return (
    <WorkedOut {...worked}>
      {(sentences) => (
        <Head mate={mate} sentences={sentences}>
          <GoOn mate={mate} icon="menu/check" {...done} />
          <LanguageButton mate={mate} turn={turn} />
        </Head>
      )}
    </WorkedOut>
  );
}

function ShowMe({ mate, turn }: Props) {
  const twin = useMemo(() => drawTwin(turn.question.peek()), [turn]);
  const done = { words: msg`My turn`, testId: 'my-turn', onPress: () => turn.endHelp() };
  return (
    <Worked
      mate={mate}
      turn={turn}
      question={twin}
      response={null}
      remark={msg`This one is like yours.`}
      done={done}
    />
  );
}

function Asking({ mate, turn }: Props) {
  const { language, shown } = useWords();
  const [question, response, verdict] = [turn.question.value, turn.response.value, turn.verdict.value];
  const [{ input }, timing, { session }] = [question, mate.timing.value, mate];
  const size = question.picture && sizeOfFigure(question.picture.figure, language);
  const { letters } = measureFaces(facesIn(input), language);
  const goal = questionsGoal(session.player.value.goals) && goalOf(session);
  useAnnouncement(verdict?.right ? shown(msg`Right!`) : null);
  return (
    <>
      <Head mate={mate} sentences={questionSentences(question, language)}>
        {/* Two counts side by side would be a race. */}
        {goal && (
          <Sprite
            name={goal.reached ? 'shared/medal' : 'shared/target'}
            label={shown(goal.reached ? msg`You reached your goal!` : msg`Goal`)}
          />
        )}
        <Button
          icon="shared/lightbulb"
          label={shown(msg`Show me`)}
          testId="show-me"
          disabled={verdict !== null}
          onPress={() => turn.help()}
        />
        <LanguageButton mate={mate} turn={turn} />
      </Head>
      {typeof timing?.countdown === 'number' && (
        <TimerBar timing={timing} askedAt={turn.clock.askedAt.value} />
      )}
      <Body class={size && size.width < WIDE * size.height ? 'with-tall-picture' : ''}>
        <QuestionView question={question} />
      </Body>
      <div class={letters > QUARTER_ROW ? 'duo-long' : ''} data-testid="answer" data-kind="choice">
        {input.kind === 'choice' && (
          <ChoiceAnswer
            input={input}
            response={typeof response === 'number' ? response : null}
            onChange={turn.accepting.value ? (index) => turn.check(index) : undefined}
            marked={verdict !== null}
            keys={keysOf(mate)}
          />
        )}
      </div>
    </>
  );
}

/** A question, one like it that is worked, or its explanation. */
export function QuestionSide({ mate, turn }: Props) {
  if (turn.helping.value) return <ShowMe mate={mate} turn={turn} />;
  if (turn.step.value !== 'explaining') return <Asking mate={mate} turn={turn} />;
  const [question, response] = [turn.question.value, turn.verdict.value?.response ?? null];
  const remark = [...(mate.wasHasty ? [msg`Take your time!`] : []), remarkOn(question, response)];
  const done = { words: msg`Got it`, testId: 'next', onPress: () => mate.next() };
  return (
    <Worked mate={mate} turn={turn} question={question} response={response} remark={remark} done={done} />
  );
}
