import { signal } from '@preact/signals';
import { createRandom } from '../../rules/random';
import {
  gapTo,
  givingWay,
  homesFor,
  PLACES,
  tileBy,
  withThings,
  type Place,
} from '../../rules/village/grounds';
import type { Layout, Placed } from '../../rules/village/layout';
import type { Plot } from '../../rules/walking/map-sketch';
import { findRoute, nearestReachable } from '../../rules/walking/routes';
import { STEP_MS } from '../../rules/walking/step';
import { lowest, TILE, tileAt, type Point, type TileMap } from '../../rules/walking/tile-map';
import { wander } from '../../rules/walking/wander';
import { createWorld, type Wanderer } from '../../rules/walking/world';
import { Walk } from '../walking/walk';

/** What the action button works on. A friend goes by its place among the residents. */
export type Target =
  | { kind: Place; id: string; box: Plot }
  | { kind: 'friend'; id: string; box: Plot; index: number }
  | ({ kind: 'thing' } & Placed);

const WITHIN_REACH = 0.9 * TILE;
/** A finger lands on a picture, which rises this many tiles over its foot. */
const TAPS_UP = { shop: 2, cat: 1, keepsakes: 2, trophies: 1.5, exit: 1.5, friend: 0.6, thing: 0.5 };
const MOST_STEPS_A_FRAME = 6;

const PLACE_TARGETS = Object.entries(PLACES).map(([id, box]): Target => ({ kind: id as Place, id, box }));

/** Mimi and her friends on foot. They pass through each other, so no crowd can block her way. */
export class Stroll {
  readonly walk: Walk;
  readonly near = signal<Target | null>(null);
  friends: readonly Wanderer[] = [];
  private things: readonly Target[] = [];
  private passing = new Set<string>();
  private errand: Target | null = null;
  private readonly random = createRandom(1);
  private unspentMs = 0;

  constructor(
    private readonly bare: TileMap,
    private readonly on: { reach(target: Target): void; pass(thing: Placed): void },
  ) {
    this.walk = new Walk(createWorld(bare, { position: null, random: 1, gone: [] }));
    this.walk.events.listen(({ type }) => {
      const { errand } = this;
      this.errand = null;
      if (type === 'stopped' && errand) on.reach(errand);
    });
  }

  get targets(): Target[] {
    const friends = this.friends.map(({ position: { x, y } }, index): Target => {
      const box = { column: x / TILE - 0.4, row: y / TILE - 0.4, width: 0.8, height: 0.8 };
      return { kind: 'friend', id: `friend ${index}`, index, box };
    });
    return [...PLACE_TARGETS, ...friends, ...this.things];
  }

  /** Whoever is under a thing or fenced in by it steps out to the nearest open ground. */
  settle({ plot, placed }: Layout, friends: number): void {
    const { walk } = this;
    const open = withThings(this.bare, placed);
    const map = { ...open, homes: homesFor(open, plot, friends) };
    const { wanderers, ...world } = createWorld(map, { position: walk.world.position, random: 1, gone: [] });
    walk.previous = walk.world = { ...world, wanderers: [] };
    this.friends = wanderers.map((fresh, index) => {
      const before = this.friends[index];
      return before && !map.solid[before.tile] && !map.solid[before.from]
        ? { ...before, home: before.tile }
        : fresh;
    });
    this.things = placed
      .filter(({ thing }) => thing.layer === 'standing' || thing.reaction)
      .map((piece) => ({ kind: 'thing', ...piece }));
  }

  advance(ms: number): void {
    const { walk } = this;
    walk.advance(ms);
    this.unspentMs = Math.min(this.unspentMs + ms, MOST_STEPS_A_FRAME * STEP_MS);
    for (; this.unspentMs >= STEP_MS; this.unspentMs -= STEP_MS) {
      const world = { ...walk.world, wanderers: this.friends };
      this.friends = this.friends.map((friend) => wander(givingWay(friend, world), world, this.random));
    }
    this.lookAround();
  }

  isPassing({ id }: Placed): boolean {
    return this.passing.has(id);
  }

  forgetErrand(): void {
    this.errand = null;
  }

  goTo(target: Target): void {
    const { map } = this.walk.world;
    const isFlat = target.kind === 'thing' && target.thing.layer === 'ground';
    this.setOff(tileBy(map, target.box));
    this.errand = isFlat ? null : target;
  }

  tap(point: Point): void {
    const { map } = this.walk.world;
    const hits = this.targets.filter(({ kind, box }) => {
      const picture = { ...box, row: box.row - TAPS_UP[kind], height: box.height + TAPS_UP[kind] };
      return gapTo(picture, point) === 0;
    });
    const inFront = lowest(hits, ({ box }) => -box.row - box.height);
    if (inFront) return this.goTo(inFront);
    this.errand = null;
    this.setOff(nearestReachable(map, map.entrance, point));
  }

  private setOff(goal: number): void {
    const { world } = this.walk;
    const route = findRoute(world.map, tileAt(world.map, world.position), goal, new Set());
    this.walk.world = { ...world, route };
  }

  private lookAround(): void {
    const { position } = this.walk.world;
    const reach = (target: Target) =>
      target.kind === 'thing' && target.thing.layer === 'ground' ? 0 : WITHIN_REACH;
    const around = this.targets.filter((target) => gapTo(target.box, position) <= reach(target));
    // A friend who strolls by never takes the button from a place.
    const nearest =
      lowest(around, ({ box, kind }) => gapTo(box, position) + (kind in PLACES ? 0 : TILE)) ?? null;
    if (nearest?.id !== this.near.peek()?.id) this.near.value = nearest;

    const before = this.passing;
    this.passing = new Set(around.map(({ id }) => id));
    for (const target of around) if (target.kind === 'thing' && !before.has(target.id)) this.on.pass(target);
  }
}
