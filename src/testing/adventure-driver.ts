import { CATALOG } from '../content/adventure/catalog';
import type { Adventure } from '../rules/adventure/adventure';
import type { Battle } from '../rules/battle/battle';
import { timing } from '../rules/battle/timer';
import type { ItemId } from '../rules/battle/items';
import type { BattleEvent } from '../rules/battle/move';
import type { Context, Refusal } from '../rules/adventure/move';
import { boutOf } from '../rules/adventure/battles';
import { isIsland } from '../rules/adventure/islands';
import { play, type Command } from '../rules/adventure/play';
import { currentRegion, currentRun, newAdventure } from '../rules/adventure/progress';
import { mapOf } from '../rules/adventure/region-world';
import { chooseQuestion } from '../rules/learner/choose-question';
import { learnerFrom } from '../rules/learner/learner';
import { kindOf } from '../rules/questions/kinds';
import type { Grade } from '../rules/questions/skill';
import { centerOf } from '../rules/walking/tile-map';
import './regions';
import './skills';

export interface DriverOptions extends Partial<Context> {
  seed?: number;
  region?: string;
  grade?: Grade;
  state?: Partial<Adventure>;
}

/** Plays the adventure's rules in the player's verbs, for tests and for making saves. */
export class AdventureDriver {
  state: Adventure;
  readonly context: Context;
  /** What the last command caused. */
  events: BattleEvent[] = [];
  refused: Refusal | undefined;

  constructor({ seed = 1, region = 'sunny-village', grade = 2, state, ...context }: DriverOptions = {}) {
    const { skills } = CATALOG;
    const learner = learnerFrom([], grade, skills);
    this.context = {
      catalog: CATALOG,
      pace: 'standard',
      way: 'choice',
      readAloud: false,
      firstQuestion: false,
      chooseQuestion: (topics, random, way) =>
        chooseQuestion({ learner, skills, source: 'by-region', topics, way, now: 0 }, random),
      ...context,
    };
    const start = isIsland(region) ? 'sunny-village' : region;
    this.state = { ...newAdventure({ regionId: start, seed }, this.context.catalog), ...state };
    if (isIsland(region)) this.send({ type: 'enter-region', regionId: region, hardMode: false });
  }

  get battle(): Battle {
    if (!this.state.battle) throw new Error('There is no battle.');
    return this.state.battle;
  }

  get region() {
    return currentRegion(this.state, this.context.catalog);
  }

  get run() {
    return currentRun(this.state);
  }

  get timing() {
    return timing(this.battle, boutOf(this.state, this.context));
  }

  send(command: Command): this {
    const { adventure, events, refused } = play(this.state, command, this.context);
    [this.state, this.events, this.refused] = [adventure, events, refused];
    return this;
  }

  /** Starts a battle with the boss, with an enemy by its id, or with the first that is not beaten. */
  meet(who?: string): this {
    const standing = (id: string, foe: number) => (!who || id === who) && !this.run.beaten.includes(foe);
    const foe =
      who === 'boss' ? who : this.region.wanderers.findIndex(({ id }, index) => standing(id, index));
    const map = mapOf(this.state, this.region);
    const position = centerOf(map, foe === 'boss' ? map.doorstep : (map.homes[foe] ?? map.entrance));
    return this.send({ type: 'start-battle', foe, position });
  }

  /** Answers after this many seconds of countdown. */
  right(seconds = 6): this {
    const { input } = this.battle.question;
    return this.send({
      type: 'answer',
      response: kindOf(input).solve(input),
      ms: this.timing.leadIn + seconds * 1000,
    });
  }

  /** Answers this many seconds after the question appeared. */
  wrong(seconds = 6): this {
    const { question, struckOut } = this.battle;
    const index = question.input.choices.findIndex(
      (_, at) => at !== question.input.correctIndex && at !== struckOut,
    );
    return this.send({ type: 'answer', response: index, ms: seconds * 1000 });
  }

  next(): this {
    return this.send({ type: 'next' });
  }

  give(item: ItemId, count = 1): this {
    this.state = { ...this.state, inventory: { ...this.state.inventory, [item]: count } };
    return this;
  }

  use(item: ItemId): this {
    return this.send({ type: 'use-item', item });
  }

  /** Answers right until the victory shows. */
  win(): this {
    while (this.battle.phase.name === 'asking') this.right().next();
    return this;
  }

  /** Answers wrong until the defeat shows. */
  lose(): this {
    while (this.battle.phase.name === 'asking') this.wrong().next();
    return this;
  }

  winBattles(count: number): this {
    for (let won = 0; won < count; won++) this.meet().win().next();
    return this;
  }

  beatBoss(): this {
    return this.winBattles(Math.max(0, 8 - this.run.wins))
      .meet('boss')
      .win()
      .next();
  }

  standAt(tile: number): this {
    return this.send({ type: 'rest-at', position: centerOf(mapOf(this.state, this.region), tile) });
  }
}
