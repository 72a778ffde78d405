import { computed, effect, signal, untracked } from '@preact/signals';
import { followerOf, residentsOf, type Pal } from '../../content/friends/pals';
import { REGIONS } from '../../content/islands';
import { drawVillage } from '../../content/village/map';
import { THINGS } from '../../content/village/things';
import { createEmitter } from '../../platform/emitter';
import { buy, canBuy } from '../../rules/rewards/changes';
import { gapTo } from '../../rules/village/grounds';
import { layoutOf, type Cell, type Piece, type Placed } from '../../rules/village/layout';
import type { Thing } from '../../rules/village/thing';
import { lowest, TILE, type Direction, type Point } from '../../rules/walking/tile-map';
import type { Session } from '../players/session';
import { collect, type Gain } from '../rewards/collect';
import { loadKeepsakes, type Keepsake } from '../rewards/keepsakes';
import { keptBy, rewardsIn } from '../rewards/rewards';
import { Hand, type HandEvent } from './hand';
import { Stroll, type Target } from './stroll';

export type VisitEvent =
  | HandEvent
  /** The action button, or arriving where Mimi was sent. */
  | { type: 'reached'; target: Target | null }
  | { type: 'passed'; piece: Placed }
  | { type: 'let-go' };

const cellAt = ({ x, y }: Point): Cell => ({ column: Math.floor(x / TILE), row: Math.floor(y / TILE) });

/** One child's time in their village. Mimi walks, except while there is a `hand`. */
export class Visit {
  readonly events = createEmitter<VisitEvent>();
  readonly layout = computed(() => layoutOf(keptBy(this.session), THINGS));
  readonly residents = computed(() => residentsOf(rewardsIn(this.session)));
  /** Changes when the scene needs other pictures. */
  readonly cast = computed(() =>
    [followerOf(rewardsIn(this.session)), ...this.residents.value]
      .map((pal) => `${pal?.id} ${pal?.stage}`)
      .join(),
  );
  readonly hand = signal<Hand | null>(null);
  readonly stroll: Stroll;
  readonly leave: () => void;
  talksWithCat = 0;
  /** The friend whom Mimi last went up to. */
  talkedTo: Pal | undefined;
  /** Arranging began with a purchase, and ends once that is placed. */
  private unpacking = false;
  private readonly visited = new Map<string, number>();

  private constructor(
    readonly session: Session,
    readonly keepsakes: readonly Keepsake[],
    /** What the child earned since their rewards were last counted. */
    readonly gain: Gain,
  ) {
    this.stroll = new Stroll(drawVillage(this.layout.peek().plot, REGIONS.length), {
      reach: (target) => this.events.emit({ type: 'reached', target }),
      pass: (piece) => this.events.emit({ type: 'passed', piece }),
    });
    this.leave = effect(() => {
      const [layout, { length }] = [this.layout.value, this.residents.value];
      untracked(() => this.stroll.settle(layout, length));
    });
  }

  static async open(session: Session): Promise<Visit> {
    const [gain, keepsakes] = await Promise.all([
      collect(session),
      loadKeepsakes(rewardsIn(session).keepsakes),
    ]);
    return new Visit(session, keepsakes, gain);
  }

  advance(ms: number): void {
    (this.hand.peek() ?? this.stroll).advance(ms);
  }

  steer(by: 'keys' | 'stick', direction: Direction | null): void {
    const hand = this.hand.peek();
    if (hand) return hand.steer(direction);
    if (direction) this.stroll.forgetErrand();
    this.stroll.walk.steer(by, direction);
  }

  tap(point: Point): void {
    const hand = this.hand.peek();
    if (hand) hand.tap(cellAt(point));
    else this.stroll.tap(point);
  }

  act(): void {
    const [hand, { targets, near }] = [this.hand.peek(), this.stroll];
    if (hand) hand.act();
    else
      this.events.emit({ type: 'reached', target: targets.find(({ id }) => id === near.peek()?.id) ?? null });
  }

  letGo(): void {
    this.stroll.walk.letGo();
    this.hand.peek()?.steer(null);
    this.events.emit({ type: 'let-go' });
  }

  /** The nearest of that kind that she has been sent to least often, so that Go to comes to each in turn. */
  goTo(kind: Target['kind']): void {
    const { stroll, visited } = this;
    const all = stroll.targets.filter((target) => target.kind === kind);
    const far = ({ box }: Target) => gapTo(box, stroll.walk.world.position);
    const target = lowest(all, (one) => (visited.get(one.id) ?? 0) * 1e6 + far(one));
    if (!target) return;
    visited.set(target.id, (visited.get(target.id) ?? 0) + 1);
    stroll.goTo(target);
  }

  startArranging(piece?: Piece): void {
    this.letGo();
    const { column, row } = cellAt(this.stroll.walk.world.position);
    this.hand.value ??= new Hand(
      {
        layout: this.layout,
        things: THINGS,
        change: (change) => void this.session.edit(change),
        tell: (event) => this.hear(event),
      },
      { column, row: row + 1 },
    );
    if (piece) this.hand.value.take(piece);
  }

  stopArranging(): void {
    this.unpacking = false;
    this.hand.value = null;
    this.letGo();
  }

  /** It comes straight into the child's hand. */
  buy(thing: Thing): void {
    if (!canBuy(rewardsIn(this.session), thing)) return;
    void this.session.edit(buy(thing));
    this.unpacking = !this.hand.peek();
    this.startArranging(this.layout.peek().stored.find((piece) => piece.thing === thing));
  }

  private hear(event: HandEvent): void {
    this.events.emit(event);
    if (this.unpacking && !this.hand.peek()?.held.peek()) this.stopArranging();
  }
}
