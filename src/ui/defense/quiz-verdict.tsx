import { msg } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import type { StreakBonus } from '../../rules/defense/game';
import {
  bonusFor,
  BOSS_LOSES,
  coinsFor,
  isAllRight,
  STREAK_BONUSES,
  weakensBoss,
} from '../../rules/defense/quiz';
import type { Asked } from '../../rules/defense/run';
import type { Message, Text } from '../../rules/words/text';
import { announce } from '../kit/announcer';
import { Sprite } from '../kit/sprite';
import { useWords } from '../kit/use-words';
import { MathText } from '../questions/math-text';
import { pounds } from './labels';

type Marked = Extract<Asked, { name: 'marked' }>;

const CELEBRATIONS: Record<number, { cheer: Message; badge: string; confetti: string }> = {
  10: { cheer: msg`You are on fire!`, badge: 'shared/flame', confetti: 'shared/heart' },
  20: { cheer: msg`What a star!`, badge: 'shared/medal', confetti: 'shared/star' },
  50: { cheer: msg`Village legend!`, badge: 'shared/trophy', confetti: 'defense/coin' },
};

const share = `−${BOSS_LOSES * 100}%`;

/** What is at stake while a question is asked, and what was won once it is marked right. */
export function prizeFor(phase: Asked): Text | null {
  if (!phase.boss) return `+${pounds(coinsFor(phase))}`;
  if (phase.name === 'marked' || !phase.earlier)
    return phase.name === 'asking' || weakensBoss(phase) ? msg`Boss ${share}` : null;
  return isAllRight(phase) ? msg`All three: boss ${share}` : null;
}

function bonusText({ streak, hearts, coins }: StreakBonus): Message {
  const money = pounds(coins);
  return coins > 0
    ? msg`${streak} in a row: +${hearts} hearts and ${money}!`
    : msg`${streak} in a row: +${hearts} hearts!`;
}

const stillToGo = (more: number, hearts: number) => msg`${more} more for +${hearts} hearts`;

function headline(phase: Marked, isNews: boolean): Text {
  const [{ outcome }, { answer }, prize] = [phase, phase.question, isNews && prizeFor(phase)];
  if (outcome === 'right') return prize ? [msg`Right!`, prize] : msg`Right!`;
  const opening = { wrong: msg`Not this time.`, timeout: msg`Time is up.`, skipped: msg`Skipped.` }[outcome];
  return [opening, msg`The answer is: ${answer}`];
}

/** A generated question's steps are for a miss. */
const lessonOf = ({ earlier, question }: Marked): Text => (earlier ? question.solution : question.steps);

export const verdictOf = (phase: Marked, isNews: boolean) => [headline(phase, isNews), lessonOf(phase)];

function Celebration({ bonus }: { bonus: StreakBonus }) {
  const { shown } = useWords();
  const look = CELEBRATIONS[bonus.streak];
  if (!look) return null;
  return (
    <div class="celebration" data-testid="celebration">
      <Sprite name={look.badge} class="portrait" />
      <p>{shown([look.cheer, bonusText(bonus)])}</p>
      {Array.from({ length: Math.min(bonus.streak, 30) }, (_, index) => (
        <Sprite
          key={index}
          name={look.confetti}
          class="confetti"
          style={{ left: `${(index * 37) % 96}%`, animationDelay: `${index * 70}ms` }}
        />
      ))}
    </div>
  );
}

/** Prizes are named only while they are news, or coming back to a verdict would seem to pay again. */
export function QuizVerdict({ phase, streak, isNews }: { phase: Marked; streak: number; isNews: boolean }) {
  const right = phase.outcome === 'right';
  const bonus = right && isNews ? bonusFor(streak) : undefined;
  const ahead = STREAK_BONUSES.find((next) => next.streak > streak);
  const { shown, spoken, lang } = useWords();
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => void verdict.current?.scrollIntoView({ block: 'nearest' }), []);
  useEffect(
    () => announce([...verdictOf(phase, isNews).map(spoken), bonus ? shown(bonusText(bonus)) : ''].join(' ')),
    [lang],
  );
  return (
    <>
      <div
        ref={verdict}
        class={`quiz-verdict ${right ? 'right' : ''}`}
        data-testid="explanation"
        data-outcome={phase.outcome}
      >
        <Sprite name={right ? 'shared/mimi-cheer' : 'shared/lightbulb'} class="portrait" />
        <div>
          <h3>
            <MathText text={headline(phase, isNews)} />
          </h3>
          <p class="prose">
            <MathText text={lessonOf(phase)} />
          </p>
          {right && !bonus && ahead && (
            <p class="quiet">
              <Sprite name="shared/flame" /> {shown(stillToGo(ahead.streak - streak, ahead.hearts))}
            </p>
          )}
        </div>
      </div>
      {bonus && <Celebration bonus={bonus} />}
    </>
  );
}
