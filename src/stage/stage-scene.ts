import Phaser from 'phaser';
import { Art } from './art';
import { Effects } from './effects';

let made = 0;

/** A scene that is made for one showing, and leaves no texture or listener behind. */
export abstract class StageScene extends Phaser.Scene {
  art!: Art;
  effects!: Effects;

  constructor() {
    // Phaser removes a scene a frame late, so the next one cannot have the same key.
    super(`scene ${made++}`);
  }

  init(): void {
    this.art = new Art(this);
    this.effects = new Effects(this, this.art);
  }

  /** Calls each of `stops` when the scene goes. */
  protected untilGone(...stops: (() => void)[]): void {
    for (const stop of stops) this.events.once(Phaser.Scenes.Events.DESTROY, () => stop());
  }
}
