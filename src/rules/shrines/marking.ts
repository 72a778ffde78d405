import type { Marking } from '../learner/answer';
import { plain } from '../words/show';
import { planOf, type Deal, type Puzzle } from './puzzle';
import { skillOf, type Topic } from './topic';

/** A plan that the child has sent Mimi to carry out. */
export interface Tried extends Deal<unknown> {
  plan: unknown;
  solved: boolean;
  ms: number;
}

/** A room for the learning record. Its skill is none of the learner's, so it moves no ability and no mastery. */
export function markingOfRoom(topic: Topic, puzzle: Puzzle, tried: Tried): Marking {
  const { room, solution, plan, solved, ms } = tried;
  return {
    skill: skillOf(topic),
    level: 1,
    question: plain(puzzle.describeRoom(room)),
    rightAnswer: puzzle
      .equations(room, solved ? plan : planOf(puzzle, room, solution))
      .map((equation) => plain(equation))
      .join('; '),
    chosen: plain(puzzle.describePlan(room, plan)),
    outcome: solved ? 'right' : 'wrong',
    choicesShown: 0,
    ms: Math.round(ms),
  };
}
