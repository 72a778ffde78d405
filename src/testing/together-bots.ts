// Two bots play a run of Together, each on a clock of its own.
import { markingOf } from '../rules/learner/answer';
import { learn, learnerFrom } from '../rules/learner/learner';
import type { Grade, Skill } from '../rules/questions/skill';
import { createRandom, type Random } from '../rules/random';
import { leadInOf, questionFor, sharedGrade, type Pupil } from '../rules/together/questions';
import { newRun, play, type Command, type Run } from '../rules/together/run';
import { excessOf, owesPart, SEATS, type Both, type Seat } from '../rules/together/shield';
import { SOME_TIME, someAnswer, someChild } from './children';

export interface Bot {
  grade: Grade;
  /** The chance of a right answer. */
  right: number;
  /** For a question with this lead-in. `Infinity` never answers. */
  seconds(leadIn: number, random: Random): number;
}

export const steady = (grade: Grade, right = 0.8): Bot => ({ grade, right, seconds: (leadIn) => leadIn + 5 });
/** Some of its taps are too slow to pass for mashing. */
export const tapper = (grade: Grade): Bot => ({
  grade,
  right: 0.25,
  seconds: (_, random) => 0.5 + 3 * random.next(),
});
export const absent = (grade: Grade): Bot => ({ grade, right: 0, seconds: () => Infinity });

const SECONDS = { verdict: 0.6, explanation: 8, shield: 6, break: 5, givingUp: 3600 };

export interface Outcome {
  won: boolean;
  seconds: number;
  damage: Both<number>;
  teamMoves: number;
}

/** Until the run is won, or the hearts first run out. Every bot gets ready and finds its part of a shield. */
export function playRun(bots: Both<Bot>, skills: readonly Skill[], seed: number): Outcome {
  const random = createRandom(seed);
  const pupils = bots.map(({ grade }): Pupil => ({
    player: someChild({ grade }).player,
    learner: learnerFrom([], grade, skills),
    answers: [],
    skills,
  }));
  let run: Run = newRun(['first', 'second', 'third'], sharedGrade(pupils), seed);
  const outcome: Outcome = { won: false, seconds: 0, damage: [0, 0], teamMoves: 0 };

  function send(command: Command): void {
    const played = play(run, command);
    run = played.run;
    for (const event of played.events) {
      if (event.type === 'hit') outcome.damage[event.seat] += event.damage;
      if (event.type === 'team-move') outcome.teamMoves++;
    }
  }

  /** Yields the seconds that each step takes. */
  function* child(seat: Seat): Generator<number, never> {
    const [bot, pupil] = [bots[seat], pupils[seat]];
    for (;;) {
      const question = questionFor(pupil, SOME_TIME + outcome.seconds * 1000, random);
      const leadIn = leadInOf(question, skills);
      const seconds = bot.seconds(leadIn, random);
      yield seconds;

      const right = random.chance(bot.right);
      const { correctIndex, choices } = question.input;
      const response = (correctIndex + Number(!right)) % choices.length;
      const marking = markingOf(question, { response, ms: seconds * 1000 });
      pupil.learner = learn(pupil.learner, someAnswer(pupil.learner.answered, marking), skills);
      send({ type: 'answer', seat, right, leadIn });
      yield SECONDS.verdict + (right ? 0 : Math.min(SECONDS.explanation, seconds * 2));

      if (!owesPart(run.shield, seat)) continue;
      yield SECONDS.shield;
      const { shield } = run;
      send({ type: 'part', seat, card: shield.hands[seat].find((card) => !excessOf(shield, seat, card)) });
    }
  }

  const children = SEATS.map(child);
  const waits = children.map((each) => each.next().value);
  while (run.phase !== 'won' && run.phase !== 'lost' && outcome.seconds < SECONDS.givingUp) {
    if (run.phase !== 'fighting') {
      outcome.seconds += SECONDS.break;
      for (const seat of SEATS) send({ type: 'ready', seat });
    }
    const wait = Math.min(...waits);
    const seat = random.pick(SEATS.filter((each) => waits[each] === wait));
    for (const each of SEATS) waits[each] -= wait;
    outcome.seconds += wait;
    waits[seat] = children[seat].next().value;
  }
  return { ...outcome, won: run.phase === 'won' };
}
