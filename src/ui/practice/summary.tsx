import { msg, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import type { Session } from '../../app/players/session';
import type { Practice } from '../../app/practice/practice';
import { masteryOf } from '../../rules/learner/mastery';
import { countRight, roundResult, type RoundResult } from '../../rules/practice/round';
import type { Message } from '../../rules/words/text';
import { GoalPart } from '../goals/goal-part';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { ShellCheer } from '../rewards/shell-cheer';
import { PLANTS } from '../rounds/plants';

const WORDS: Record<RoundResult, { headline: Message; advice?: Message }> = {
  perfect: { headline: msg`Perfect!` },
  good: { headline: msg`Good practicing!` },
  tricky: {
    headline: msg`That was tricky.`,
    advice: msg`The steps after a miss show you how. Try it again soon!`,
  },
  hasty: {
    headline: msg`That was too fast.`,
    advice: msg`There is no timer. Work each one out before you answer.`,
  },
};

interface Props {
  session: Session;
  practice: Practice;
  onDone(): void;
}

export function Summary({ session, practice, onDone }: Props) {
  const marks = practice.marks.value;
  const words = WORDS[roundResult(marks)];
  const [headline, advice] = [shown(words.headline), shown(words.advice ?? '')];
  const [right, asked] = [countRight(marks), marks.length];
  const score = t`${right} of ${asked} right.`;
  const verdict = `${headline} ${score}`;
  const practiced = practice.skills.filter(({ id }) => marks.some(({ skill }) => skill === id));
  useAnnouncement([t`Practice done.`, score, headline, advice].join(' '));
  return (
    <div class="practice-summary stack" data-testid="practice-summary">
      <h2>{verdict}</h2>
      {advice && <p class="prose">{advice}</p>}
      <ul class={practiced.length > 1 ? 'several' : ''} tabIndex={0} aria-label={t`Skills practiced`}>
        {practiced.map(({ id, name }) => {
          const { sprite, word } = PLANTS[masteryOf(session.learner.value, id)];
          return (
            <li key={id}>
              <Sprite name={sprite} />
              <p>
                {shown(name)} <span class="quiet">{shown(word)}</span>
              </p>
            </li>
          );
        })}
      </ul>
      <ShellCheer session={session} />
      <div class="row middle">
        <ReadAloud sentences={advice ? [verdict, advice] : [verdict]} />
        <Button icon="menu/check" main testId="next" onPress={onDone}>
          {t`Done`}
        </Button>
      </div>
      <GoalPart part="GoalCheer" session={session} />
    </div>
  );
}
