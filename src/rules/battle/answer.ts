import { isHasty, markingOf } from '../learner/answer';
import type { Response } from '../questions/kinds';
import { mark } from '../questions/mark';
import type { Battle } from './battle';
import type { Enemy } from '../regions/region';
import type { Move, MaybeRefusal } from './move';
import { begunIn } from './ask';
import { FULL_CHARGE, helpIn } from './powers';
import { RESHUFFLE_MS, timing } from './timer';
import { traitOf } from './traits';

const FAST_DAMAGE = 3;
const DAMAGE = 2;
export const STREAK_LENGTH = 3;
const MASHING_HEAL = 3;

interface Taken {
  ms: number;
  /** It counts as any other answer, but is never fast. */
  helped?: boolean;
}

export function answer(move: Move, { response, ms, helped }: Taken & { response: Response }): MaybeRefusal {
  const { battle } = move.fighter;
  if (!battle) return 'not-in-battle';
  if (battle.phase.name !== 'asking') return 'not-asking';
  if (mark(battle.question, response).is === 'unfinished') return 'unfinished';
  if (response === battle.struckOut) return 'no-such-choice';
  if (battle.reshuffledAt !== null && ms < battle.reshuffledAt + RESHUFFLE_MS) return 'choices-moving';
  settle(move, battle, response, { ms, helped });
}

export function timeOut(move: Move, { ms, helped }: Taken): MaybeRefusal {
  const { battle } = move.fighter;
  if (!battle) return 'not-in-battle';
  if (battle.phase.name !== 'asking') return 'not-asking';
  const { leadIn, countdown } = timing(battle, move.bout);
  if (countdown === null || ms < leadIn + countdown) return 'time-remains';
  settle(move, battle, null, { ms: leadIn + countdown, helped });
}

function settle(move: Move, battle: Battle, response: Response | null, taken: Taken): void {
  const { fighter, bout } = move;
  const { stats, charms } = fighter;
  const { input } = battle.question;
  const choicesShown =
    input.kind === 'choice' && battle.struckOut !== null ? input.choices.length - 1 : undefined;
  const marking = markingOf(battle.question, { response, choicesShown, ...taken });
  move.emit({ type: 'answered', marking });

  battle.answered++;
  stats.answered++;
  stats.answerMs += marking.ms;
  if (battle.struckOut !== null) charms.fishFossil = Math.max(0, charms.fishFossil - 1);
  if (isHasty(marking)) battle.hastyMisses++;
  const mashed = isHasty(marking) && battle.hastyMisses > 1;
  const clockStopped = Boolean(taken.helped || begunIn(battle));
  battle.phase = { name: 'marked', chosen: response };

  const enemy = bout.enemyOf(battle.foe);
  if (marking.outcome === 'right') return rewardRight(move, battle, enemy, taken.ms, clockStopped);

  battle.firstOfPair = null;
  hitMimi(move, battle, enemy);
  if (mashed) move.emit({ type: 'mashed' });
  const mending = marking.outcome === 'wrong' ? (traitOf(enemy, 'healsOnWrong') ?? 0) : 0;
  healEnemy(move, battle, Math.min(mending + (mashed ? MASHING_HEAL : 0), enemy.hp - battle.enemyHp));
}

function rewardRight(move: Move, battle: Battle, enemy: Enemy, ms: number, clockStopped: boolean): void {
  const { fighter, bout, emit } = move;
  battle.correct++;
  fighter.stats.correct++;
  fighter.streak++;
  fighter.stats.bestStreak = Math.max(fighter.stats.bestStreak, fighter.streak);
  const help = helpIn(move);
  if (help) help.charge = Math.min(FULL_CHARGE, help.charge + 1);

  const times = timing(battle, bout);
  const fast = !clockStopped && ms - times.leadIn < times.fast;
  if (traitOf(enemy, 'pairsQuestions') && !battle.firstOfPair) {
    battle.firstOfPair = fast ? 'fast' : 'slow';
    emit({ type: 'first-of-pair' });
  } else {
    hitEnemy(move, battle, enemy, fast && battle.firstOfPair !== 'slow');
    battle.firstOfPair = null;
  }
  if (fighter.streak === STREAK_LENGTH) emit({ type: 'streak-began' });
}

function hitEnemy(move: Move, battle: Battle, enemy: Enemy, fast: boolean): void {
  const { streak, charms } = move.fighter;
  const help = helpIn(move);
  const streakBonus = streak > STREAK_LENGTH ? 1 : 0;
  const usual = (fast ? FAST_DAMAGE : DAMAGE) + streakBonus;
  const taken = traitOf(enemy, 'takes')?.(usual, { ...battle, streak }) ?? usual;
  const damage = Math.max(1, taken) * (charms.catnip ? 2 : 1) + (help?.pounce ?? 0);
  charms.catnip = false;
  if (help) help.pounce = 0;
  battle.enemyHp = Math.max(0, battle.enemyHp - damage);
  move.emit({ type: 'enemy-hit', damage, fast });
}

function hitMimi(move: Move, battle: Battle, enemy: Enemy): void {
  const { fighter, emit } = move;
  const help = helpIn(move);
  const usual = enemy.rank === 'elite' ? 2 : 1;
  const damage = traitOf(enemy, 'deals')?.(usual, { ...battle, streak: fighter.streak }) ?? usual;
  fighter.streak = 0;
  if (damage === 0) return emit({ type: 'enemy-missed' });
  if (help?.shield) {
    help.shield--;
    return emit({ type: 'hit-shielded' });
  }
  if (fighter.charms.luckyCollar) {
    fighter.charms.luckyCollar = false;
    emit({ type: 'hit-blocked' });
    return;
  }
  fighter.hp = Math.max(0, fighter.hp - damage);
  emit({ type: 'mimi-hit', damage });
}

function healEnemy({ emit }: Move, battle: Battle, amount: number): void {
  battle.enemyHp += amount;
  if (amount > 0) emit({ type: 'enemy-healed', amount });
}
