import { markingOf } from '../learner/answer';
import type { Settings } from '../players/player';
import type { Response } from '../questions/kinds';
import { mark } from '../questions/mark';
import { wordsOf, type Question } from '../questions/question';
import { leadInMs, stretchOf, type Timing } from '../questions/timing';
import { drawQuestion } from '../quiz/source';
import { hasChoices } from '../quiz/written-question';
import { createRandom } from '../random';
import { plain } from '../words/show';
import type { Catalog } from './catalog';
import { openField, type Field } from './field/field';
import type { Move, Source, StreakBonus, MaybeRefusal } from './game';
import type { Asked, Run, Verdict } from './run';

/** A round's questions share these. */
const ROUND_COINS = 75;
export const MY_MATH_QUESTIONS = 3;
export const BOSS_LOSES = 0.2;
export const STREAK_BONUSES: readonly StreakBonus[] = [
  { streak: 10, hearts: 20, coins: 0 },
  { streak: 20, hearts: 50, coins: 0 },
  { streak: 50, hearts: 200, coins: 500 },
];

const COUNTDOWN_MS = 30_000;

export const bonusFor = (streak: number) => STREAK_BONUSES.find((bonus) => bonus.streak === streak);

const questionsIn = ({ earlier }: Asked) => (earlier ? MY_MATH_QUESTIONS : 1);

export const coinsFor = (phase: Asked) => ROUND_COINS / questionsIn(phase);

export const isLastQuestion = (phase: Asked) => (phase.earlier?.length ?? 0) + 1 >= questionsIn(phase);

/** Of the round's questions so far. */
export const outcomesIn = (phase: Asked): Verdict[] => [
  ...(phase.earlier ?? []),
  ...(phase.name === 'marked' ? [phase.outcome] : []),
];

export const isAllRight = (phase: Asked) => outcomesIn(phase).every((outcome) => outcome === 'right');

export const weakensBoss = (phase: Asked) =>
  phase.boss && phase.name === 'marked' && isLastQuestion(phase) && isAllRight(phase);

/** The countdown waits while the question and its choices are read aloud, and for a skill's seconds to read and work. */
export function quizTiming(
  question: Question,
  { pace, readAloud }: Pick<Settings, 'pace' | 'readAloud'>,
  leadIn = 0,
): Timing {
  const { input } = question;
  const heard = plain([wordsOf(question), ...(hasChoices(input) ? input.choices : [])]);
  return {
    leadIn: leadInMs(question, leadIn, pace, readAloud ? heard : undefined),
    countdown: pace === 'no-timer' ? null : COUNTDOWN_MS * stretchOf(pace),
  };
}

/** The field that stands still behind a boss's question. It follows from the run, so a saved question brings it back. */
export function fieldBehindQuestion(run: Run, catalog: Catalog): Field | null {
  const { phase } = run;
  if (!('boss' in phase) || !phase.boss) return null;
  const field = openField(run, catalog);
  if (field.boss && weakensBoss(phase)) field.boss.hp *= 1 - BOSS_LOSES;
  return field;
}

export function ask({ run, record }: Move, source: Source, boss: boolean, earlier: Verdict[] = []): void {
  const random = createRandom(run.seed - run.round * 104_729 - earlier.length * 7919);
  if (typeof source === 'function') {
    run.phase = { name: 'asking', question: source(random), boss, earlier };
    return;
  }
  const { question, asked } = drawQuestion(source, record.asked, random);
  record.asked = asked;
  run.phase = { name: 'asking', question, boss };
}

function marked({ question, boss, earlier }: Asked, outcome: Verdict, chosen: Response | null): Asked {
  return { name: 'marked', question, boss, ...(earlier && { earlier }), outcome, chosen };
}

function reward(move: Move, phase: Asked): void {
  const { run, record, events } = move;
  if (!phase.boss) run.coins += coinsFor(phase);
  else if (weakensBoss(phase)) {
    move.field = fieldBehindQuestion(run, move.catalog);
    events.push({ type: 'boss-weakened' });
  }

  const bonus = bonusFor(++record.streak);
  if (!bonus) return;
  run.hearts += bonus.hearts;
  run.coins += bonus.coins;
  events.push({ type: 'streak-paid', bonus });
}

/** `response` is `null` where the time ran out. */
export function answer(
  move: Move,
  { response, ms, helped }: { response: Response | null; ms: number; helped?: boolean },
): MaybeRefusal {
  const { run, record, events } = move;
  if (run.phase.name !== 'asking') return 'not-now';
  const { question } = run.phase;
  if (response !== null && mark(question, response).is === 'unfinished') return 'not-now';
  const marking = markingOf(question, { response, ms, helped });
  run.phase = marked(run.phase, marking.outcome, response);
  events.push({ type: 'marked', marking });
  if (marking.outcome === 'right') reward(move, run.phase);
  else record.streak = 0;
}

export function skip({ run }: Move): MaybeRefusal {
  if (run.phase.name !== 'asking') return 'not-now';
  run.phase = marked(run.phase, 'skipped', null);
}
