import { MAX_HP, type Battle, type Stars } from './battle';
import { ITEM_IDS } from './items';
import type { Move, MaybeRefusal } from './move';
import { ask, nextQuestion } from './ask';
import { traitOf } from './traits';

const DROP_CHANCE = 0.3;

export function starsFor({ answered, correct }: Pick<Battle, 'answered' | 'correct'>): Stars {
  const missed = answered - correct;
  return missed === 0 ? 3 : missed * 4 <= answered ? 2 : 1;
}

/** Moves on from a marked question, a victory or a defeat. */
export function next(move: Move): MaybeRefusal {
  const { fighter } = move;
  const { battle } = fighter;
  if (!battle) return 'not-in-battle';
  const phase = battle.phase.name;
  if (phase === 'asking') return 'still-asking';

  if (phase !== 'marked') {
    const how = phase === 'won' && battle.foe === 'boss' ? 'beat-boss' : phase;
    fighter.battle = null;
    move.emit({ type: 'battle-left', how });
  } else if (battle.enemyHp === 0) win(move, battle);
  else if (fighter.hp === 0) lose(move, battle);
  else ask(move, battle, nextQuestion(move, battle.foe, battle.question));
}

export function runAway({ fighter, emit }: Move): MaybeRefusal {
  const { battle } = fighter;
  if (!battle) return 'not-in-battle';
  if (battle.phase.name !== 'asking') return 'not-asking';
  if (battle.foe === 'boss') fighter.hp = MAX_HP;
  fighter.streak = 0;
  fighter.battle = null;
  emit({ type: 'battle-left', how: 'ran' });
}

function win({ fighter, bout, random, emit }: Move, battle: Battle): void {
  const stars = starsFor(battle);
  const useful = ITEM_IDS.filter((item) => item !== 'yarn-ball' || bout.pace !== 'no-timer');
  const drop =
    traitOf(bout.enemyOf(battle.foe), 'drops') ??
    (battle.foe === 'boss' || random.chance(DROP_CHANCE) ? random.pick(useful) : null);
  battle.phase = { name: 'won', stars, drop, firstBossWin: false };

  if (drop) fighter.inventory[drop]++;
  fighter.stats.battlesWon++;
  if (stars === 3) fighter.stats.perfectBattles++;
  if (battle.foe === 'boss') fighter.hp = MAX_HP;
  emit({ type: 'won' });
}

function lose({ fighter, emit }: Move, battle: Battle): void {
  battle.phase = { name: 'lost', lifeSpent: false };
  fighter.stats.battlesLost++;
  fighter.hp = MAX_HP;
  emit({ type: 'lost' });
}
