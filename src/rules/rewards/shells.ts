// How many shells things earn.
import type { Answer } from '../learner/answer';
import type { Learner } from '../learner/learner';
import { watchMashing, withoutMashing } from '../learner/mashing';
import type { Skill } from '../questions/skill';
import { topicOf } from '../shrines/topic';

/** `simulate -- year` holds these to the year's targets. */
export const SHELLS = {
  answer: 1,
  room: 3,
  /** For a day's first Sprint, however many facts it has. More earn nothing. */
  sprint: 5,
  /** For each minute that a trip is planned to last, however long the child takes. */
  tripMinute: 5,
  /** A day's first answers and rooms all earn. After them one in `thenEvery` does, so that speed counts for little. */
  eachDay: 30,
  thenEvery: 5,
  /** School years under both the child's ability and their grade. */
  farBelow: 1.5,
  /** A right answer after this many misses among the latest is taken for luck. */
  luck: { misses: 6, among: 9 },
  /** A trip earns nothing where this share is right, as by guessing, and everything from that share up. */
  tripRight: { none: 0.3, all: 0.55 },
};

/** What a teacher has set is never too easy, and nor is a quiz, which has no skill. */
function isFarBelow({ goal, level }: Answer, { ability, grade }: Learner, skill?: Skill): boolean {
  const reached = Math.min(ability, grade ?? ability);
  return !goal && skill !== undefined && skill.levels[level].difficulty < reached - SHELLS.farBelow;
}

/** Gives a function that is handed each answer of a record in turn, and says what it earns. */
export function shellsInTurn(skills: readonly Skill[]): (answer: Answer, learner: Learner) => number {
  const byId = new Map(skills.map((skill) => [skill.id, skill]));
  const doubts = new Map<string, number>();
  const earnersByDay = new Map<number, number>();
  const sprintDays = new Set<number>();
  // A check-up may ask what has not been taught, so its misses cast no doubt on other play.
  const [inCheckUps, inPlay]: [boolean[], boolean[]] = [[], []];

  return (answer, learner) => {
    const right = answer.outcome === 'right';
    const mashed = watchMashing(doubts, answer);
    const day = learner.dayOf(answer.at);
    if (answer.mode === 'sprint') {
      if (!right || sprintDays.has(day)) return 0;
      sprintDays.add(day);
      return SHELLS.sprint;
    }
    const isRoom = topicOf(answer.skill) !== undefined;
    const missed = answer.checkUp ? inCheckUps : inPlay;
    const lucky = answer.choicesShown > 0 && missed.filter(Boolean).length >= SHELLS.luck.misses;
    // Being slow is not being wrong, and trying a room again is how it is played.
    if (!isRoom && answer.outcome !== 'timeout' && missed.push(!right) > SHELLS.luck.among) missed.shift();
    if (!right || mashed || lucky || isFarBelow(answer, learner, byId.get(answer.skill))) return 0;

    const earners = (earnersByDay.get(day) ?? 0) + 1;
    earnersByDay.set(day, earners);
    if (earners > SHELLS.eachDay && earners % SHELLS.thenEvery > 0) return 0;
    return isRoom ? SHELLS.room : SHELLS.answer;
  };
}

/** For finishing a trip of `minutes` in which `answers` were given. */
export function tripShells(answers: readonly Answer[], minutes: number): number {
  const { none, all } = SHELLS.tripRight;
  const tried = answers.filter(({ outcome }) => outcome !== 'timeout');
  const right = withoutMashing(tried).filter(({ outcome }) => outcome === 'right');
  const share = (right.length / Math.max(1, tried.length) - none) / (all - none);
  return Math.round(minutes * SHELLS.tripMinute * Math.min(1, Math.max(0, share)));
}
