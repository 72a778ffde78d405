import { differentFrom } from '../questions/different';
import { isRightChoice } from '../questions/kinds/choice';
import type { Question } from '../questions/question';
import type { Battle, Begun } from './battle';
import { findById } from '../collections';
import type { Manner, Move, MaybeRefusal } from './move';

/** A Fish Fossil waits through questions that have no choices. */
export function strikeOutChoice({ fighter, random }: Move, battle: Battle): void {
  const { input } = battle.question;
  battle.struckOut =
    input.kind === 'choice' && fighter.charms.fishFossil > 0
      ? random.pick([...input.choices.keys()].filter((index) => !isRightChoice(input, index)))
      : null;
}

export function nextQuestion({ bout, random }: Move, foe: Battle['foe'], last?: Question): Question {
  return differentFrom(last, () => bout.questionFrom(bout.enemyOf(foe), random));
}

export function ask(move: Move, battle: Battle, question: Question): void {
  battle.question = question;
  battle.phase = { name: 'asking' };
  battle.reshuffledAt = null;
  strikeOutChoice(move, battle);
  move.emit({ type: 'question-asked' });
}

/** Keeps what the child has typed or built so far, through a pause or another child's turn. */
export function setAside({ fighter: { battle } }: Move, { begun }: { begun: Begun }): MaybeRefusal {
  if (!battle) return 'not-in-battle';
  if (battle.phase.name !== 'asking') return 'not-asking';
  battle.phase.begun = begun;
}

export const begunIn = ({ phase }: Battle) => (phase.name === 'asking' ? phase.begun : undefined);

/** A half-made answer keeps its question, unless choices have been asked for since. */
export const keepsQuestion = (battle: Battle, { way }: Manner) =>
  way !== 'choice' && Boolean(begunIn(battle));

/** After a pause or a reload: the same skill and level with new numbers, so that pausing buys no time. */
export function askAgain(move: Move): MaybeRefusal {
  const { battle } = move.fighter;
  if (!battle) return 'not-in-battle';
  if (battle.phase.name !== 'asking') return 'not-asking';
  if (keepsQuestion(battle, move.bout)) return;
  const { skill, level } = battle.question;
  const sameSkill = () => findById(move.bout.skills, skill).ask(level, move.random, { way: move.bout.way });
  ask(move, battle, differentFrom(battle.question, sameSkill));
}
