// What stands along the street and is the child's own: their cat, their keepsakes and their trophies.
import { rewardsIn } from '../../app/rewards/rewards';
import type { Visit } from '../../app/village/visit';
import { catSprite, outfitSprite } from '../../content/cats';
import { REGIONS } from '../../content/islands';
import { pedestals, shelfFor } from '../../content/village/map';
import { footOf, PLACES } from '../../rules/village/grounds';
import type { Point } from '../../rules/walking/tile-map';
import { FEET, paintCanvas, paintSprite } from '../art';
import type { Image } from '../phaser';
import { imageOf } from '../pictures';
import type { StageScene } from '../stage-scene';

/** In map units. */
const SIZES = { cat: 42, keepsake: 22, trophy: 46, pedestal: 21 };
const BASKET = 'village/basket';

const trophiesOf = ({ session }: Visit) =>
  REGIONS.map(({ boss }) => (rewardsIn(session).beaten.has(boss.id) ? boss.sprite : null));

function catParts({ session }: Visit): [string, string] {
  const { outfit, cat } = session.player.peek();
  return [outfitSprite(outfit), catSprite(cat)];
}

export const treasureSprites = (visit: Visit): string[] => [
  BASKET,
  ...catParts(visit),
  ...visit.keepsakes.map(({ sprite }) => sprite),
  ...trophiesOf(visit).filter((sprite) => sprite !== null),
];

const scaleFor = (sprite: string, size: number) =>
  size / Math.max(imageOf(sprite).width, imageOf(sprite).height);

function paintInGold(sprite: string, size: number): HTMLCanvasElement {
  const statue = paintSprite(sprite, scaleFor(sprite, size));
  return paintCanvas(statue.width, statue.height, (context) => {
    context.drawImage(statue, 0, 0);
    for (const [globalCompositeOperation, fillStyle] of [
      ['color', '#f5b020'],
      ['screen', '#5c3c00'],
    ]) {
      Object.assign(context, { globalCompositeOperation, fillStyle });
      context.fillRect(0, 0, statue.width, statue.height);
    }
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(statue, 0, 0);
  });
}

function paintCat([outfit, head]: [string, string], scale: number): HTMLCanvasElement {
  const { width, height } = imageOf(BASKET);
  return paintCanvas(width * scale, height * scale, (context) => {
    for (const [sprite, x, y] of [
      [outfit, 0, 0],
      [head, 16, 12],
      [BASKET, 0, 0],
    ] as const)
      context.drawImage(paintSprite(sprite, scale), x * scale, y * scale);
  });
}

/** Returns the cat, which moves. */
export function addTreasures(scene: StageScene, visit: Visit, zoom: number): Image {
  const add = (texture: string, { x, y }: Point, depth: number, foot = 1) =>
    scene.add
      .image(x * zoom, y * zoom, texture)
      .setOrigin(0.5, foot)
      .setDepth(depth + 0.1);

  visit.keepsakes.forEach(({ sprite }, index) => {
    const shelf = shelfFor(index);
    if (shelf)
      add(scene.art.sprite(sprite, scaleFor(sprite, SIZES.keepsake * zoom)), shelf.at, shelf.cabinet.y);
  });
  const trophies = trophiesOf(visit);
  pedestals(trophies.length).forEach(({ x, y }, index) => {
    const sprite = trophies[index];
    const statue =
      sprite && scene.art.texture(`gold ${sprite}`, () => paintInGold(sprite, SIZES.trophy * zoom));
    if (statue) add(statue, { x, y: y - SIZES.pedestal }, y, FEET);
  });
  const basket = footOf(PLACES.cat);
  const cat = scene.art.texture('cat', () => paintCat(catParts(visit), scaleFor(BASKET, SIZES.cat * zoom)));
  return add(cat, { ...basket, y: basket.y + 4 }, basket.y + 4);
}
