// Shells and ribbons are read off the learning record, so every game earns them and none has to know.
import type { Answer } from '../learner/answer';
import type { DayOf } from '../learner/days';
import { learnerFrom, type Learner, type Start } from '../learner/learner';
import { masteryOf } from '../learner/mastery';
import { inOrder } from '../learner/order';
import type { Player } from '../players/player';
import type { Skill } from '../questions/skill';
import { counts, earnedOf, forgiven, members, type Change } from './rewards';
import { shellsInTurn } from './shells';

/**
 * One record from a child's cards, in which a writer and a number name each answer on every tablet. A writer numbers
 * each card apart. The first release numbered nothing, and may hold one answer under two cards, so its are counted off.
 */
export function recordToPay(
  cards: readonly { card: { id: string }; answers: readonly Answer[] }[],
  now: number,
): Answer[] {
  const isReleased = ({ writer }: Answer) => writer.startsWith('before-');
  const all = cards.flatMap(({ card, answers }) =>
    answers.map((answer) =>
      isReleased(answer) ? answer : { ...answer, writer: `${answer.writer}/${card.id}` },
    ),
  );
  const numbers = new Map<string, number>();
  return inOrder(all, now).map((answer) => {
    if (!isReleased(answer)) return answer;
    const number = (numbers.get(answer.writer) ?? 0) + 1;
    numbers.set(answer.writer, number);
    return { ...answer, number };
  });
}

/**
 * Pays for the answers of `record` that have not been paid for. Each counts under the writer that first stored it, so
 * it earns once however many tablets hold it, and what it earned stands whatever the rules become.
 */
export function payFor(
  record: readonly Answer[],
  { grade, carriedLevels }: Pick<Player, 'grade' | 'carriedLevels'>,
  skills: readonly Skill[],
  dayOf?: DayOf,
  start?: Start,
): Change {
  const shellsFor = shellsInTurn(skills);
  const wages: [Answer, number][] = [];
  const ribbons = new Set<string>();
  const watch = (answer: Answer, learner: Learner) => {
    wages.push([answer, shellsFor(answer, learner)]);
    const mastery = masteryOf(learner, answer.skill);
    if (mastery === 'proficient' || mastery === 'mastered') ribbons.add(`${answer.skill}:${mastery}`);
  };
  learnerFrom(record, grade, skills, dayOf, carriedLevels, watch, start);

  return (seen) => {
    const [shells, before] = [earnedOf(seen, 'shells'), earnedOf(seen, 'paid')];
    const paid = { ...before };
    for (const [{ writer, number }, wage] of wages) {
      if (number <= (before[writer] ?? 0)) continue;
      shells[writer] = (shells[writer] ?? 0) + wage;
      paid[writer] = Math.max(number, paid[writer] ?? 0);
    }
    return {
      earned: {
        ...forgiven(seen),
        ...counts('shells', shells),
        ...counts('paid', paid),
        ...members('ribbon', ribbons),
      },
    };
  };
}
