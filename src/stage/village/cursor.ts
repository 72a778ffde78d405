import type { Hand } from '../../app/village/hand';
import type { Plot } from '../../rules/walking/map-sketch';
import { TILE } from '../../rules/walking/tile-map';
import { paintCanvas } from '../art';
import { INK } from '../lettering';
import type { Image } from '../phaser';
import type { StageScene } from '../stage-scene';
import { SVG_TO_UNITS } from '../walking/scale';
import { baseOf } from './things';

const OVER_THE_MAP = 1e5;
const HELD_UP = 5;

/** A frame round the tiles. Where there is no room it is crossed out, so that color is not the only sign. */
function paintFrame({ width, height }: Plot, hasRoom: boolean, zoom: number): HTMLCanvasElement {
  const [across, down] = [width * TILE, height * TILE];
  return paintCanvas(across * zoom, down * zoom, (context) => {
    const frame = new Path2D(`M7 2H${across - 7}q5 0 5 5V${down - 7}q0 5-5 5H7q-5 0-5-5V7q0-5 5-5z`);
    context.scale(zoom, zoom);
    Object.assign(context, { fillStyle: hasRoom ? '#ffffff40' : '#f2545b70', lineCap: 'round' });
    context.fill(frame);
    if (!hasRoom) frame.addPath(new Path2D(`M${across / 2 - 7} ${down / 2 - 7}l14 14m0-14-14 14`));
    for (const [strokeStyle, lineWidth] of [
      [INK, 4],
      [hasRoom ? '#ffd54a' : '#fff', 2],
    ]) {
      Object.assign(context, { strokeStyle, lineWidth });
      context.stroke(frame);
    }
  });
}

/** Draws the hand as it is now. Returns the function that takes it away. */
export function showHand(scene: StageScene, hand: Hand, zoom: number): () => void {
  const { box, hasRoom } = hand;
  const held = hand.held.value;
  const addFrame = (round: Plot) => {
    const frame = scene.art.texture(`frame ${round.width} ${round.height} ${hasRoom}`, () =>
      paintFrame(round, hasRoom, zoom),
    );
    return scene.add
      .image(round.column * TILE * zoom, round.row * TILE * zoom, frame)
      .setOrigin(0)
      .setDepth(OVER_THE_MAP + (hasRoom ? 0 : 2));
  };
  const images: Image[] = [addFrame(box)];
  const under = !held && hand.under;
  if (under && under.box.width * under.box.height > 1) images.push(addFrame(under.box).setAlpha(0.6));
  if (held) {
    const { x, y } = baseOf(held, box);
    const texture = scene.art.sprite(held.thing.sprite, SVG_TO_UNITS * zoom);
    images.push(
      scene.add
        .image(x * zoom, (y - HELD_UP) * zoom, texture)
        .setOrigin(0.5, 1)
        .setDepth(OVER_THE_MAP + 1),
    );
  }
  return () => images.forEach((image) => image.destroy());
}
