import { batch, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Change } from '../../rules/rewards/rewards';
import {
  boxAt,
  fits,
  nearestRoom,
  pieceOn,
  put,
  type Cell,
  type Layout,
  type Piece,
  type Placed,
} from '../../rules/village/layout';
import { movedInto } from '../../rules/village/plot';
import type { Thing } from '../../rules/village/thing';
import type { Plot } from '../../rules/walking/map-sketch';
import { STEPS, type Direction } from '../../rules/walking/tile-map';

/** A direction that is held moves the hand at once, again after a pause, and then steadily. */
const REPEAT_MS = { first: 320, then: 130 };

export type HandEvent = { type: 'picked-up' | 'put-down' | 'put-away' | 'no-room'; piece: Piece };

interface Village {
  layout: ReadonlySignal<Layout>;
  things: readonly Thing[];
  change(change: Change): void;
  tell(event: HandEvent): void;
}

/** Arranging. A piece that is held keeps its old place until it is put down, so stopping halfway changes nothing. */
export class Hand {
  readonly held = signal<Piece | null>(null);
  private readonly cell: Signal<Cell>;
  private direction: Direction | null = null;
  private waitMs = 0;

  constructor(
    private readonly village: Village,
    start: Cell,
  ) {
    this.cell = signal(start);
  }

  /** The tiles under the hand, or under what it holds. */
  get box(): Plot {
    return movedInto(this.village.layout.value.plot, boxAt(this.cell.value, this.held.value?.thing));
  }

  get under(): Placed | undefined {
    return pieceOn(this.village.layout.value, this.box);
  }

  get hasRoom(): boolean {
    const held = this.held.value;
    return !held || fits(this.village.layout.value, held, this.box);
  }

  steer(direction: Direction | null): void {
    if (direction === this.direction) return;
    this.direction = direction;
    this.step(REPEAT_MS.first);
  }

  advance(ms: number): void {
    if (this.direction && (this.waitMs -= ms) <= 0) this.step(REPEAT_MS.then);
  }

  /** A finger means the foot of what is held. With nothing held, it may land on the top of a thing. */
  tap({ column, row }: Cell): void {
    const { width, height } = this.box;
    this.cell.value = { column: column - Math.floor((width - 1) / 2), row: row - height + 1 };
    if (this.held.value) return this.act();
    const [here, below] = [row, row + 1].map((at) => pieceOn(this.village.layout.value, { column, row: at }));
    const piece = here ?? (below?.thing.layer === 'standing' && below);
    if (piece) this.hold(piece, piece.box);
  }

  /** Picks up what is under the hand, or puts down what it holds. */
  act(): void {
    const { layout, things, change, tell } = this.village;
    const [held, under] = [this.held.value, this.under];
    if (!held) return under && this.hold(under, under.box);
    if (!this.hasRoom) return tell({ type: 'no-room', piece: held });

    batch(() => {
      const wasStored = layout.value.stored.some(({ id }) => id === held.id);
      this.cell.value = this.box;
      change(put(held, this.box, things));
      this.held.value = (wasStored && layout.value.stored.find(({ thing }) => thing === held.thing)) || null;
      tell({ type: 'put-down', piece: held });
      this.makeRoom();
    });
  }

  /** From the store. */
  take(piece: Piece): void {
    this.hold(piece, nearestRoom(this.village.layout.value, piece, this.box) ?? this.box);
  }

  putAway(): void {
    const piece = this.held.value ?? this.under;
    if (!piece) return;
    this.village.change(put(piece, null, this.village.things));
    this.held.value = null;
    this.village.tell({ type: 'put-away', piece });
  }

  /** The next piece of a path or a fence starts to the right of the last, or as near as it can. */
  private makeRoom(): void {
    const { column, row } = this.box;
    const held = this.held.value;
    const room = held && nearestRoom(this.village.layout.value, held, { column: column + 0.4, row });
    if (room) this.cell.value = room;
  }

  private hold(piece: Piece, at: Cell): void {
    batch(() => {
      this.held.value = piece;
      this.cell.value = at;
    });
    this.village.tell({ type: 'picked-up', piece });
  }

  private step(thenWaitMs: number): void {
    if (!this.direction) return;
    const [{ column, row }, { x, y }] = [this.box, STEPS[this.direction]];
    this.cell.value = { column: column + x, row: row + y };
    this.waitMs = thenWaitMs;
  }
}
