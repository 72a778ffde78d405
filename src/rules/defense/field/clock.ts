import { TICKS_A_SECOND } from './field';

export const SPEEDS = [1, 2, 4] as const;
export type Speed = (typeof SPEEDS)[number];

/** A longer frame slows the field down, so that a stall never costs hearts unseen. */
const LONGEST_FRAME_MS = 100;

/** Turns frames of any length, at any speed, into whole ticks. */
export class Clock {
  /** How far the next tick has come, from 0 to 1. */
  share = 0;

  ticksIn(frameMs: number, speed: Speed): number {
    this.share += (Math.min(frameMs, LONGEST_FRAME_MS) * speed * TICKS_A_SECOND) / 1000;
    const whole = Math.floor(this.share);
    this.share -= whole;
    return whole;
  }
}
