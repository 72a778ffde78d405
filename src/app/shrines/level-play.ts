import { signal, type Signal } from '@preact/signals';
import type { Marking } from '../../rules/learner/answer';
import { createRandom, type Random } from '../../rules/random';
import {
  afterLesson,
  afterRoom,
  afterShowing,
  easierLevel,
  ideaAt,
  lessonDue,
  needsShowing,
  progressAt,
  randomForRoom,
  type Outcome,
} from '../../rules/shrines/levels';
import { markingOfRoom } from '../../rules/shrines/marking';
import type { ShrineProgress } from '../../rules/shrines/progress';
import type { Idea, Puzzle, ShrineId } from '../../rules/shrines/puzzle';
import { RoomPlay } from './room-play';

export interface Shrine {
  id: ShrineId;
  puzzle: Puzzle;
  ideas: readonly Idea[];
}

/** Holds one child's progress in one shrine. */
export interface Keeper {
  /** Gives each child rooms of their own. */
  child: string;
  progress(): ShrineProgress;
  /** Both land together or not at all. */
  save(progress: ShrineProgress, room?: Marking): Promise<void>;
}

/** A level's rooms, one after another: its lessons, the child's own, and those that Mimi shows. */
export class LevelPlay {
  readonly room: Signal<RoomPlay>;
  private outcome: Outcome | null = null;
  private litBefore = 0;
  /** The lesson that the current room teaches, until it is solved. */
  private unlearned: Idea | undefined;
  /** For the rooms that count for nothing. */
  private readonly random: Random;

  constructor(
    readonly shrine: Shrine,
    readonly level: number,
    private readonly keeper: Keeper,
  ) {
    const { rooms } = progressAt(keeper.progress(), level);
    this.random = createRandom(randomForRoom(keeper.child, shrine.id, level, rooms).int(0, 2 ** 31));
    this.room = signal(this.deal());
  }

  /** A result is stored at Go, and shows once its run has played. */
  private get shownOutcome(): Outcome | null {
    return this.room.value.phase.value === 'over' ? this.outcome : null;
  }

  get lanterns(): number {
    return this.shownOutcome?.lanterns ?? this.litBefore;
  }

  /** Above 0 once the room on screen has passed the level. */
  get stars(): number {
    return this.shownOutcome?.stars ?? 0;
  }

  get easierLevel(): number | null {
    return easierLevel(this.shrine.ideas, this.level);
  }

  next(): void {
    if (this.room.peek().phase.peek() === 'over') this.room.value = this.deal();
  }

  /** The paw teaches this level's idea again. The child's own room waits. */
  teachAgain(): void {
    if (this.room.peek().phase.peek() !== 'planning') return;
    this.room.value = this.lesson(ideaAt(this.shrine.ideas, this.level));
  }

  private deal(): RoomPlay {
    const progress = this.keeper.progress();
    this.outcome = null;
    this.litBefore = progressAt(progress, this.level).lanterns;
    const idea = this.unlearned ?? lessonDue(this.shrine.ideas, progress, this.level);
    if (idea) return this.lesson(idea);
    return needsShowing(progress, this.level) ? this.showing() : this.own();
  }

  private lesson(idea: Idea): RoomPlay {
    const { keeper, shrine } = this;
    this.unlearned = idea;
    return new RoomPlay(shrine.puzzle, shrine.puzzle.lesson(idea.from, this.random), {
      planner: 'paw',
      commit: async ({ solved }) => {
        if (!solved) return;
        this.unlearned = undefined;
        await keeper.save({ ...afterLesson(keeper.progress(), idea), level: this.level });
      },
    });
  }

  private showing(): RoomPlay {
    const { keeper, level, shrine } = this;
    return new RoomPlay(shrine.puzzle, shrine.puzzle.deal(level, this.random), {
      planner: 'mimi',
      commit: () => keeper.save(afterShowing(keeper.progress(), level)),
    });
  }

  private own(): RoomPlay {
    const { keeper, level } = this;
    const { id, puzzle, ideas } = this.shrine;
    const topic = { id, from: ideaAt(ideas, level).from };
    const random = randomForRoom(keeper.child, id, level, progressAt(keeper.progress(), level).rooms);
    return new RoomPlay(puzzle, puzzle.deal(level, random), {
      commit: (tried) => {
        this.outcome = afterRoom(keeper.progress(), level, tried.solved);
        return keeper.save(this.outcome.shrine, markingOfRoom(topic, puzzle, tried));
      },
    });
  }
}
