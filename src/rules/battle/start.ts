import { ask, nextQuestion } from './ask';
import { MAX_HP, type Battle } from './battle';
import type { Move } from './move';

export function beginBattle(move: Move, foe: Battle['foe']): void {
  const { fighter } = move;
  const enemy = move.bout.enemyOf(foe);
  if (foe === 'boss') fighter.hp = MAX_HP;
  const question = nextQuestion(move, foe);
  fighter.battle = {
    foe,
    enemyHp: enemy.hp,
    question,
    struckOut: null,
    reshuffledAt: null,
    firstOfPair: null,
    phase: { name: 'asking' },
    answered: 0,
    correct: 0,
    hastyMisses: 0,
    yarnBall: false,
  };
  move.emit({ type: 'battle-started' });
  ask(move, fighter.battle, question);
}
