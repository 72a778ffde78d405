import { msg, t } from '@lingui/core/macro';
import type { Session } from '../../app/players/session';
import type { Practice } from '../../app/practice/practice';
import { isRushing, PRACTICE_LENGTH, roundResult, wentWell } from '../../rules/practice/round';
import { Button } from '../kit/button';
import { Sprite } from '../kit/sprite';
import { RoundScreen } from '../rounds/round-screen';
import { Summary } from './summary';

interface Props {
  session: Session;
  practice: Practice;
  onLeave(): void;
}

export function PracticeRound({ session, practice, onLeave }: Props) {
  const [marks, done] = [practice.marks.value, practice.done.value];
  const cheering = done ? wentWell(roundResult(marks)) : practice.turn.value.verdict.value?.right;
  return (
    <RoundScreen
      session={session}
      round={practice}
      title={t`Practice`}
      backdrop="scenes/title"
      results={marks.map(({ outcome }) => outcome === 'right')}
      size={PRACTICE_LENGTH}
      token="shared/star"
      back={{ label: t`Back to my skills`, onPress: onLeave }}
      cast={<Sprite name={cheering ? 'shared/mimi-cheer' : 'shared/mimi'} class="" />}
      note={
        practice.way === 'number' && (
          <p class="needs-choices prose quiet" role="status" data-testid="needs-choices">
            {t`This one cannot be typed. Pick one!`}
          </p>
        )
      }
      opening={isRushing(marks) ? msg`Take your time!` : undefined}
      afterMiss={
        <Button
          icon="menu/history"
          testId="try-one-like-it"
          onPress={() => practice.tryOneLikeIt()}
        >{t`Try one like it`}</Button>
      }
      summary={done && <Summary session={session} practice={practice} onDone={onLeave} />}
    />
  );
}
