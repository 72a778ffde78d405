import { IDEAS } from '../content/shrines/topics';
import { loadOuting, withTrip, type Outing } from '../app/trip/outing';
import { timing } from '../rules/battle/timer';
import type { Assignment } from '../rules/goals/assignment';
import type { Answer, Marking, Mode } from '../rules/learner/answer';
import { dayAt } from '../rules/learner/days';
import { learn, learnerFrom, type Learner } from '../rules/learner/learner';
import type { Pace } from '../rules/players/player';
import { kindOf, type Response } from '../rules/questions/kinds';
import { fiddle } from '../rules/questions/kinds/testing';
import { mark } from '../rules/questions/mark';
import type { Question } from '../rules/questions/question';
import type { Grade, Skill, Way } from '../rules/questions/skill';
import { createRandom, type Random } from '../rules/random';
import { afterLesson, afterRoom, lessonDue, newShrine, startingLevel } from '../rules/shrines/levels';
import type { Shrines } from '../rules/shrines/progress';
import type { Idea, ShrineId } from '../rules/shrines/puzzle';
import { boutOf } from '../rules/trip/battles';
import { episodeIn } from '../rules/trip/chapter';
import { advance, LETTERS, replay } from '../rules/trip/field';
import type { Context } from '../rules/trip/move';
import { newToday } from '../rules/trip/plan';
import { play, type Command } from '../rules/trip/play';
import { shrineFor } from '../rules/trip/rooms';
import { EXAMPLE_MS, EXPLANATION_MS, ROOM_MS, VERDICT_MS } from '../rules/trip/tempo';
import type { Today, Trip } from '../rules/trip/today';
import { goTo } from '../rules/trip/ways';
import { SOME_TIME, someAnswer } from './children';
import { SKILLS } from './skills';

/** What a child takes over the parts of a trip that are not math. A tile is at about half of Mimi's speed. */
const MS = { tile: 350, thought: 1500, unwalkedLeg: 17_000, slide: 6000, stop: 4000, ending: 10_000 };

export interface Bot {
  grade: Grade;
  seed?: number;
  answerMs?: number;
  /** The chance of a right answer. Without it the bot is right four times in five. */
  knows?(question: Question, now: number): number;
  solves?(idea: Idea): number;
  /** Hears of each answer, for a bot that learns. */
  onAnswer?(answer: Answer): void;
  pace?: Pace;
  way?: Way;
  minutes?: number;
  ceiling?: Grade | null;
  goal?: Assignment;
  /** With `false` a yard takes a fixed time and is not played, which is much quicker. */
  walks?: boolean;
  /** Stand-ins for the game's skills, with the same ids. */
  skills?: readonly Skill[];
}

export interface TripReport {
  /** As it stood at its ending. */
  trip: Trip;
  outing: Outing;
  ms: number;
  /** Answers, explanations, the lesson's example and rooms. */
  mathMs: number;
  answers: Answer[];
  /** `taught` is the paw's room, which opens a new idea. */
  rooms: { shrine: ShrineId; idea: Idea; solved: boolean; taught: boolean }[];
}

/** Plays trips through the real rules, on a clock of its own. */
export class TripDriver {
  today: Today = newToday();
  shrines: Shrines = {};
  learner: Learner;
  readonly record: Answer[] = [];
  /** Move it on to begin another day. */
  now = SOME_TIME;
  readonly random: Random;
  outing!: Outing;
  private mathMs = 0;
  private rooms: TripReport['rooms'] = [];

  constructor(readonly bot: Bot) {
    this.random = createRandom(bot.seed ?? 1);
    this.learner = learnerFrom([], bot.grade, SKILLS);
  }

  get trip(): Trip {
    if (!this.today.trip) throw new Error('There is no trip.');
    return this.today.trip;
  }

  get context(): Context {
    const { learner, record, now } = this;
    const { pace = 'standard', way = 'best', ceiling = null, goal, skills = SKILLS } = this.bot;
    const region = this.outing?.region;
    return {
      learner,
      record,
      now,
      pace,
      way,
      ceiling,
      goal,
      region,
      skills,
      readAloud: false,
      firstQuestion: false,
    };
  }

  /** Adds to the record, as free play between trips may too. */
  remember(marking: Marking, mode: Mode): Answer {
    const answer = { ...someAnswer(this.record.length, { at: this.now }), ...marking, mode };
    this.record.push(answer);
    this.learner = learn(this.learner, answer, SKILLS);
    this.bot.onAnswer?.(answer);
    return answer;
  }

  /** What the bot would give. */
  respond(question: Question): Response {
    const { input } = question;
    if (this.random.chance(this.bot.knows?.(question, this.now) ?? 0.8)) return kindOf(input).solve(input);
    const guess = () =>
      input.kind === 'choice'
        ? this.random.int(0, input.choices.length - 1)
        : input.kind === 'number'
          ? String(this.random.int(0, 999))
          : fiddle(input, this.random);
    for (let tries = 0; tries < 50; tries++) {
      const response = guess();
      if (mark(question, response).is === 'wrong') return response;
    }
    return kindOf(input).solve(input);
  }

  send(command: Command): this {
    const { today, events, refused } = play(this.today, command, this.context);
    if (refused) throw new Error(`"${command.type}" was refused: ${refused}.`);
    this.today = today;
    for (const event of events) {
      if (event.type !== 'answered') continue;
      this.doMath(event.marking.ms + (event.marking.outcome === 'right' ? 0 : EXPLANATION_MS));
      this.now += VERDICT_MS;
      this.remember(event.marking, 'trip');
    }
    return this;
  }

  /** Starts a trip, or loads the one that is under way. */
  async begin(): Promise<this> {
    const { grade, minutes = 12 } = this.bot;
    const now = { at: this.now, date: dayAt(this.now) };
    this.today = await withTrip(this.today, { seed: this.random.int(0, 2 ** 31), now, minutes, grade });
    this.outing = await loadOuting(this.trip);
    return this;
  }

  /** Does the one next thing. */
  step(): this {
    const { battle } = this.today;
    const { stage, talk, room, episode } = this.trip;
    const ms = this.bot.answerMs ?? 7000;
    if (stage === 'opening' || stage === 'closing') {
      const { chapter } = this.outing;
      const told = chapter ? episodeIn(chapter, episode ?? 0)[stage].length : 0;
      this.now += MS.slide * (told + Number(stage === 'opening'));
      return this.send({ type: 'end-scene' });
    }
    if (battle?.phase.name === 'asking') {
      const { leadIn, countdown } = timing(battle, boutOf(this.trip, this.context));
      const late = countdown !== null && ms >= leadIn + countdown;
      return this.send(
        late ? { type: 'time-out', ms } : { type: 'answer', response: this.respond(battle.question), ms },
      );
    }
    if (battle) return this.send({ type: 'next' });
    if (talk?.example) return this.doMath(EXAMPLE_MS).send({ type: 'leave-example', skipped: false });
    if (talk)
      return this.send(
        talk.given === undefined
          ? { type: 'reply', response: this.respond(talk.question), ms }
          : { type: 'go-on' },
      );
    if (room) return room.done ? this.send({ type: 'leave-room' }) : this.tryRoom();
    return this.walkToStop().send({ type: 'begin-stop' });
  }

  /** Plays a trip to its end. With `mostMs` it may stop sooner, and the next call goes on from there. */
  async playTrip(mostMs = Infinity): Promise<TripReport> {
    const [began, before] = [this.now, this.record.length];
    [this.mathMs, this.rooms] = [0, []];
    await this.begin();
    while (this.trip.stage !== 'ending' && this.now - began < mostMs) this.step();
    const { trip, outing, mathMs, rooms } = this;
    if (trip.stage === 'ending') this.send({ type: 'go-home' }).now += MS.ending;
    return { trip, outing, mathMs, rooms, ms: this.now - began, answers: this.record.slice(before) };
  }

  private doMath(ms: number): this {
    this.now += ms;
    this.mathMs += ms;
    return this;
  }

  private walkToStop(): this {
    this.now += MS.stop;
    if (this.bot.walks === false) return ((this.now += MS.unwalkedLeg), this);
    const { course } = this.outing;
    let [field, letters, arrived] = [replay(course, this.trip.trail), '', false];
    while (!arrived) {
      this.now += MS.thought;
      for (const move of goTo(course, field)) {
        const stride = advance(course, field, move);
        [field, letters, arrived] = [stride.field, letters + LETTERS[move], stride.meets === 'stop'];
        this.now += MS.tile * Math.max(1, stride.path.length);
      }
    }
    return this.send({ type: 'walk', letters });
  }

  private tryRoom(): this {
    const shrine = shrineFor(this.trip, IDEAS);
    const ideas = IDEAS[shrine];
    const progress = this.shrines[shrine] ?? newShrine(startingLevel(ideas, this.bot.grade));
    const taught = lessonDue(ideas, progress, progress.level);
    const idea = taught ?? ideas.findLast(({ from }) => from <= progress.level) ?? ideas[0];
    const solved = Boolean(taught) || this.random.chance(this.bot.solves?.(idea) ?? 0.8);
    this.shrines = {
      ...this.shrines,
      [shrine]: taught ? afterLesson(progress, taught) : afterRoom(progress, progress.level, solved).shrine,
    };
    this.rooms.push({ shrine, idea, solved, taught: Boolean(taught) });
    this.doMath(taught ? ROOM_MS / 2 : ROOM_MS);
    return taught ? this : this.send({ type: 'try-room', solved });
  }
}
