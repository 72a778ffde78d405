import { signal, type Signal } from '@preact/signals';
import { createEmitter } from '../../platform/emitter';
import type { Course } from '../../rules/trip/course';
import type { Move } from '../../rules/trip/errand';
import { advance, LETTERS, pastGate, replay, type Field, type Stride } from '../../rules/trip/field';
import { goTo, wayTo } from '../../rules/trip/ways';
import type { Direction } from '../../rules/walking/tile-map';

const TILE_MS = { walked: 185, carried: 105 };
/** A move that goes nowhere takes this long, so that what it does can be seen. */
const IN_PLACE_MS = 260;
const LONGEST_FRAME_MS = 100;
/** Keys that are pressed faster than she walks wait their turn, up to this many. */
const MOST_WAITING = 3;
const WAKE = 24;

export type StrollEvent =
  | { type: 'began' | 'ended'; move: Move; stride: Stride; ms: number }
  /** With the letters of the moves since she last stood still. */
  | { type: 'rested'; letters: string }
  | { type: 'let-go' };

/** A course being walked in real time, a move after a move. */
export class Stroll {
  readonly events = createEmitter<StrollEvent>();
  /** As it is once the move under way has ended. */
  readonly field: Signal<Field>;
  readonly moving = signal(false);
  /** The tiles that she has been on, the latest first. */
  wake: number[];
  private under: { move: Move; stride: Stride; ms: number; spent: number } | undefined;
  private waiting: Move[] = [];
  private byHerself = false;
  private readonly held: Record<'keys' | 'stick', Direction | null> = { keys: null, stick: null };
  /** A held direction has led to something, and must be pressed anew. */
  private spentHold = false;
  private letters = '';

  constructor(
    readonly course: Course,
    trail: readonly string[],
  ) {
    this.field = signal(replay(course, trail));
    this.wake = [this.field.peek().mimi];
  }

  /** How many tiles of her wake she has yet to cover. */
  get behind(): number {
    const { under } = this;
    return under ? under.stride.path.length * (1 - under.spent / under.ms) : 0;
  }

  /** The field to draw. */
  get shown(): Field {
    return this.under?.stride.meanwhile ?? this.field.peek();
  }

  get walking(): boolean {
    return Boolean(this.under?.stride.path.length && !this.under.stride.carried);
  }

  advance(ms: number): void {
    if (!this.under) return;
    const over = (this.under.spent += Math.min(ms, LONGEST_FRAME_MS)) - this.under.ms;
    if (over < 0) return;
    const { under } = this;
    this.under = undefined;
    if (under.stride.meets) this.waiting = [];
    this.spentHold ||=
      under.stride.path.length !== 1 || Boolean(under.stride.deliberate || under.stride.aimed);
    this.goOn(over);
    this.events.emit({ type: 'ended', ...under });
  }

  steer(by: 'keys' | 'stick', direction: Direction | null): void {
    if (this.held[by] === direction) return;
    this.held[by] = direction;
    this.spentHold = false;
    // A thumb wobbles, so only where it rests counts.
    if (by === 'stick' && direction) this.waiting = [];
    if (direction && (by === 'keys' || !this.under)) this.press(direction);
  }

  press(move: Move): void {
    if (this.byHerself) this.follow([]);
    this.byHerself = false;
    if (this.waiting.length < MOST_WAITING) this.waiting.push(move);
    if (!this.under) this.goOn();
  }

  act(): void {
    this.press('act');
  }

  tap(tile: number): void {
    const field = this.field.peek();
    this.follow(tile === field.mimi && !this.under ? ['act'] : wayTo(this.course, field, tile));
  }

  goTo(): void {
    this.follow(goTo(this.course, this.field.peek()));
  }

  /** The one input reset: for a stop, a dialog, and a page that loses focus or is hidden. */
  letGo(): void {
    this.held.keys = this.held.stick = null;
    this.waiting = [];
    this.events.emit({ type: 'let-go' });
    this.rest();
  }

  passGate(): void {
    this.field.value = pastGate(this.course, this.field.peek());
    this.wake = [this.field.peek().mimi, ...this.wake];
  }

  private follow(moves: Move[]): void {
    this.waiting = moves;
    this.byHerself = true;
    if (!this.under && moves.length > 0) this.goOn();
  }

  private goOn(spent = 0): void {
    const move = this.waiting.shift() ?? (this.spentHold ? null : (this.held.stick ?? this.held.keys));
    this.moving.value = move !== null;
    if (!move) return this.rest();

    const stride = advance(this.course, this.field.peek(), move);
    const { tileMs = TILE_MS[stride.carried ? 'carried' : 'walked'] } = stride;
    const ms = stride.path.length * tileMs || IN_PLACE_MS;
    this.under = { move, stride, ms, spent };
    this.letters += LETTERS[move];
    this.wake = [...[...stride.path].reverse(), ...this.wake.slice(0, WAKE)];
    this.field.value = stride.field;
    this.events.emit({ type: 'began', ...this.under });
  }

  private rest(): void {
    const { letters } = this;
    this.letters = '';
    if (letters) this.events.emit({ type: 'rested', letters });
  }
}
