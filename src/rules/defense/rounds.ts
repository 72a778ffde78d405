import { openField } from './field/field';
import type { Move, MaybeRefusal } from './game';
import { ask, isLastQuestion, outcomesIn } from './quiz';
import type { Run } from './run';

export const LAST_ROUND = 50;

/** The second half pays enough for anyone to fill the field, so that what is built decides the last rounds. */
const roundPay = (round: number) =>
  30 + round + 15 * Math.max(0, Math.min(round, LAST_ROUND) - LAST_ROUND / 2);

export function startRound(move: Move): MaybeRefusal {
  const { run, source, events } = move;
  if (run.phase.name !== 'building') return 'not-now';
  for (const defender of run.defenders) if (defender) defender.unused = 0;
  move.field = openField(run, move.catalog);
  run.phase = { name: 'fighting' };
  const { boss } = move.field;
  events.push(boss ? { type: 'boss-appeared', enemy: boss } : { type: 'round-started' });
  if (boss && source) ask(move, source, true);
}

function prepareNextRound(run: Run): void {
  run.round++;
  run.phase = { name: 'building' };
}

export function finishRound(move: Move): void {
  const { run, source, field, events } = move;
  const coins = roundPay(run.round);
  run.coins += coins;
  move.field = null;
  events.push({ type: 'round-finished', round: run.round, coins });
  if (run.round === LAST_ROUND) {
    run.phase = { name: 'won' };
    events.push({ type: 'won' });
  } else if (source && !field?.boss) ask(move, source, false);
  else prepareNextRound(run);
}

/** Goes on from a question's verdict to the next question or round, or from the win into the endless rounds. */
export function next(move: Move): MaybeRefusal {
  const { run, source, events } = move;
  const { phase } = run;
  if (phase.name !== 'marked' && phase.name !== 'won') return 'not-now';
  if (phase.name === 'marked' && source && !isLastQuestion(phase))
    ask(move, source, phase.boss, outcomesIn(phase));
  else if (phase.name === 'marked' && phase.boss) {
    run.phase = { name: 'fighting' };
    events.push({ type: 'round-started' });
  } else prepareNextRound(run);
}

export function endRun({ run, events }: Move): MaybeRefusal {
  if (run.phase.name === 'over') return 'not-now';
  run.phase = { name: 'over' };
  events.push({ type: 'over' });
}
