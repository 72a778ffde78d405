import { reducedMotion } from '../../app/players/preferences';
import type { Point } from '../../rules/walking/tile-map';
import { FEET } from '../art';
import type { Image, Timer, TweenConfig } from '../phaser';
import { imageOf } from '../pictures';
import type { StageScene } from '../stage-scene';

const LUNGE_MS = 170;
const POSE_MS = 560;

/** One side of a battle. Tweens move its `motion`, and its resting place may change under them. */
export class Fighter {
  feet: Point = { x: 0, y: 0 };
  size = 1;
  private readonly motion = { x: 0, y: 0, squash: 0, alpha: 1 };
  private image: Image | undefined;
  private sprite: string;
  private poseTimer: Timer | undefined;

  constructor(
    private readonly scene: StageScene,
    private restingSprite: string,
    /** 1 where it faces right, −1 where it faces left. */
    private readonly forward: number,
  ) {
    this.sprite = restingSprite;
  }

  get middle(): Point {
    return { x: this.feet.x, y: this.feet.y - this.size * 0.45 };
  }

  get head(): Point {
    return { x: this.feet.x, y: this.feet.y - this.size * 0.7 };
  }

  place(feet: Point, size: number): void {
    [this.feet, this.size] = [feet, size];
    this.wear(this.sprite);
  }

  draw(time: number): void {
    const { x, y, squash, alpha } = this.motion;
    const breath = reducedMotion.peek() ? 0 : Math.sin(time / 380 + this.forward) * 0.015;
    this.image?.setPosition(this.feet.x + x, this.feet.y + y).setAlpha(alpha);
    this.image?.setScale(1 + squash - breath / 2, 1 - squash + breath);
  }

  /** Holds a pose for a moment. */
  pose(sprite: string): void {
    this.wear(sprite);
    this.poseTimer?.remove();
    this.poseTimer = this.scene.time.delayedCall(POSE_MS, () => this.wear(this.restingSprite));
  }

  /** Holds a pose for good. */
  settle(sprite: string): void {
    this.wear((this.restingSprite = sprite));
  }

  enter(): void {
    this.animate({ x: { from: -this.forward * this.size * 1.5, to: 0 }, duration: 380, ease: 'Back.Out' });
  }

  /** Leaps at the other side and back, and calls `land` as it gets there. */
  lunge(at: Fighter, land: () => void): void {
    const reach = at.feet.x - this.feet.x - this.forward * at.size * 0.45;
    this.image?.setDepth(2);
    at.image?.setDepth(1);
    this.animate({ x: reach, duration: LUNGE_MS, yoyo: true, hold: 50, ease: 'Quad.In' });
    this.animate({
      y: -this.size * 0.2,
      duration: LUNGE_MS / 2,
      yoyo: true,
      repeat: 1,
      repeatDelay: 50,
      ease: 'Sine.Out',
    });
    this.scene.time.delayedCall(LUNGE_MS, land);
  }

  flinch(): void {
    this.animate({
      x: -this.forward * this.size * 0.14,
      squash: 0.16,
      duration: 110,
      yoyo: true,
      ease: 'Quad.Out',
    });
  }

  jumpForJoy(): void {
    this.animate({
      y: -this.size * 0.16,
      squash: -0.06,
      duration: 240,
      yoyo: true,
      repeat: 3,
      ease: 'Quad.Out',
    });
  }

  vanish(): void {
    this.scene.tweens.add({ targets: this.motion, alpha: 0, duration: 300 });
    this.animate({ x: -this.forward * this.size, y: -this.size * 0.4, duration: 300 });
  }

  private animate(tween: Omit<TweenConfig, 'targets'>): void {
    if (!reducedMotion.peek()) this.scene.tweens.add({ ...tween, targets: this.motion });
  }

  private wear(sprite: string): void {
    this.sprite = sprite;
    const texture = this.scene.art.sprite(sprite, this.size / imageOf(sprite).height);
    this.image ??= this.scene.add.image(0, 0, texture).setOrigin(0.5, FEET).setDepth(1);
    this.image.setTexture(texture);
  }
}
