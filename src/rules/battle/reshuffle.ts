import type { Move, MaybeRefusal } from './move';
import { choicesOf, reordered } from '../questions/kinds/choice';
import { timing } from './timer';

/** Every choice moves to another button, once a question. */
export function reshuffle({ fighter, bout, random, emit }: Move, { ms }: { ms: number }): MaybeRefusal {
  const { battle } = fighter;
  if (!battle) return 'not-in-battle';
  if (battle.phase.name !== 'asking') return 'not-asking';
  const { reshuffleAt } = timing(battle, bout);
  if (reshuffleAt === null || battle.reshuffledAt !== null || ms < reshuffleAt) return 'time-remains';

  const { question, struckOut } = battle;
  const input = choicesOf(question);
  const ring = random.shuffle([...input.choices.keys()]);
  const newPlace = (index: number) => ring[(ring.indexOf(index) + 1) % ring.length] ?? index;
  const order = [...ring].sort((a, b) => newPlace(a) - newPlace(b));

  battle.question = { ...question, input: reordered(input, order) };
  battle.struckOut = struckOut === null ? null : newPlace(struckOut);
  battle.reshuffledAt = Math.round(ms);
  emit({ type: 'reshuffled' });
}
