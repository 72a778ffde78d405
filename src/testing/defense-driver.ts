import { BANK } from '../content/bank';
import { CATALOG } from '../content/defense/catalog';
import { SKILLS } from '../content/skills';
import { findById } from '../rules/collections';
import type { Context, DefenseEvent, LiveRun, MathSource, Refusal } from '../rules/defense/game';
import { fight, newRun, openRun, play, type Command, type Result } from '../rules/defense/play';
import { LAST_ROUND } from '../rules/defense/rounds';
import type { Defense, MapId, QuizRecord, Run } from '../rules/defense/run';
import { NOTHING_SAVED, withRun } from '../rules/defense/saving';
import { choicesOf } from '../rules/questions/kinds/choice';
import { SUBJECTS, type Difficulty } from '../rules/quiz/quiz-question';
import { bankSource } from '../rules/quiz/source';

export type Reply = 'right' | 'wrong' | 'skip' | 'timeout';
/** Spends coins between rounds. */
export type Builder = (driver: DefenseDriver) => void;

interface Options {
  map?: MapId;
  seed?: number;
  /** Makes it Learning Mode. */
  difficulty?: Difficulty;
  /** Makes it Learning Mode under My math. */
  myMath?: MathSource;
  record?: QuizRecord;
}

const TIMES_TABLES = findById(SKILLS, 'times-tables');

/** My math for a bot, which has no level. */
export async function timesTables(): Promise<MathSource> {
  await TIMES_TABLES.load();
  return (random) => TIMES_TABLES.ask(2, random);
}

/** Plays Village Defense's rules in the player's verbs. */
export class DefenseDriver {
  game: LiveRun;
  readonly context: Context;
  /** What the last command or fight led to. */
  events: DefenseEvent[] = [];
  refused: Refusal | undefined;
  /** How many ticks each round without a boss took. */
  readonly roundTicks: number[] = [];

  constructor({ map = 'sunny-lane', seed = 1, myMath, difficulty = myMath && 'easy', record }: Options = {}) {
    const topics = difficulty
      ? { difficulty, subjects: [...SUBJECTS], ...(myMath && { myMath: true as const }) }
      : null;
    const source = myMath ?? (topics && bankSource(BANK, topics.difficulty, SUBJECTS));
    this.context = { catalog: CATALOG, source };
    this.game = openRun(newRun({ seed, map, topics }, CATALOG), record, CATALOG);
  }

  get run(): Run {
    return this.game.run;
  }

  get won(): boolean {
    return this.run.phase.name === 'won' || this.run.round > LAST_ROUND;
  }

  get saved(): Defense {
    return withRun(NOTHING_SAVED, this.game);
  }

  /** Sets up a situation without playing to it. */
  with(changes: Partial<Run>): this {
    this.game = { ...this.game, run: { ...this.run, ...changes } };
    return this;
  }

  send(command: Command): this {
    return this.take(play(this.game, command, this.context));
  }

  fight(ticks = Infinity): this {
    const { field } = this.game;
    this.take(fight(this.game, ticks, this.context));
    if (field && !field.boss && !this.game.field) this.roundTicks.push(field.tick);
    return this;
  }

  reply(how: Reply): this {
    const { phase } = this.run;
    if (phase.name !== 'asking') throw new Error(`No question is being asked while ${phase.name}.`);
    if (how === 'skip') return this.send({ type: 'skip' });
    const { choices, correctIndex } = choicesOf(phase.question);
    const response = { right: correctIndex, wrong: (correctIndex + 1) % choices.length, timeout: null }[how];
    return this.send({ type: 'answer', response, ms: 5000 });
  }

  /** Plays until it is time to build for `round`, or the run is lost. By default, until the run is won. */
  playUntil(builder: Builder, { round = Infinity, reply = 'skip' as Reply } = {}): this {
    for (;;) {
      const { name } = this.run.phase;
      if (name === 'over' || (name === 'won' && round === Infinity)) return this;
      if (name === 'building') {
        if (this.run.round >= round) return this;
        builder(this);
        this.send({ type: 'start-round' });
      } else if (name === 'fighting') this.fight();
      else if (name === 'asking') this.reply(reply);
      else this.send({ type: 'next' });
    }
  }

  private take({ game, events, refused }: Result): this {
    [this.game, this.events, this.refused] = [game, events, refused];
    return this;
  }
}
