import { placeOf, type Layout } from '../../app/defense/layout';
import type { Look } from '../../content/defense/looks';
import { FIELD, type DefenseMap } from '../../rules/defense/catalog';
import { distance, pointOn } from '../../rules/defense/road';
import type { Point } from '../../rules/point';
import { createRandom, type Random } from '../../rules/random';
import { FOOT, paintCanvas } from '../art';
import { imageOf } from '../pictures';
import type { View } from '../viewport';

/** Scenery is drawn at 80 of its SVG's pixels to a tile, and shown smaller here, so that it hides no road. */
const PROP_SCALE = 0.75 / 80;

interface Prop extends Point {
  sprite: string;
  /** The most tiles that it may be wide or tall. */
  room: number;
}

/** The middle of every tile in view, on the field and round it. */
function tilesInView({ x, y, tile, turned }: Layout, { width, height }: View): Point[] {
  const found: Point[] = [];
  for (let down = -Math.ceil(y / tile); y + (down - 1) * tile < height; down++) {
    for (let across = -Math.ceil(x / tile); x + across * tile < width; across++)
      found.push(turned ? { x: down + 0.5, y: across + 0.5 } : { x: across + 0.5, y: down + 0.5 });
  }
  return found;
}

/** Each tile has its own generator, so its scenery is the same at any size of screen. */
const randomAt = ({ x, y }: Point) => createRandom(x * 7922 + y * 104_730);

function sceneryAt(at: Point, { roads, spots }: DefenseMap, { pond, props }: Look, random: Random) {
  const near = (points: readonly Point[], reach: number) =>
    points.some((point) => distance(point, at) < reach);
  const gate = pointOn(roads[0] ?? [], 0);
  const ashore = Math.min(...pond.map((pool) => distance(pool, at) - pool.radius));
  if (ashore < -0.3) return { sprites: props.afloat, room: 0.45 };
  if (ashore < 0.45 || near(spots, 0.5) || roads.some((road) => near(road, 0.6))) return null;

  const outside = Math.max(-at.x, at.x - FIELD.width, -at.y, at.y - FIELD.height) > 0;
  if (at.x > FIELD.width && near([gate], 2.7) && (at.x + at.y) % 2 === 1)
    return { sprites: props.homes, room: 1.5 };
  if (outside && random.chance(0.62)) return { sprites: props.tall, room: 1.3 };
  return random.chance(0.45) ? { sprites: props.small, room: 0.72 } : { sprites: props.flat, room: 0.5 };
}

function stand(context: CanvasRenderingContext2D, { sprite, x, y, room }: Prop, tile: number): void {
  const image = imageOf(sprite);
  const scale = tile * Math.min(PROP_SCALE, room / Math.max(image.width, image.height));
  const [width, height] = [image.width * scale, image.height * scale];
  image.draw(context, x - width / 2, y - height + FOOT * scale, width, height);
}

/** All that never moves, as one picture the size of the canvas. */
export function paintGround(map: DefenseMap, look: Look, layout: Layout, view: View): HTMLCanvasElement {
  const { tile } = layout;
  const lineThrough = (points: readonly Point[]) =>
    new Path2D(
      `M${points
        .map((point) => placeOf(layout, point))
        .map(({ x, y }) => `${x} ${y}`)
        .join('L')}`,
    );

  const paint = (context: CanvasRenderingContext2D) => {
    const stroke = (line: Path2D, strokeStyle: string, tiles: number) => {
      Object.assign(context, { strokeStyle, lineWidth: tiles * tile, lineCap: 'round', lineJoin: 'round' });
      context.stroke(line);
    };
    context.fillStyle = look.ground;
    context.fillRect(0, 0, view.width, view.height);

    const props: Prop[] = [];
    context.fillStyle = look.patch;
    for (const at of tilesInView(layout, view)) {
      const random = randomAt(at);
      const { x, y } = placeOf(layout, at);
      if (random.chance(0.12)) {
        context.beginPath();
        context.ellipse(x, y, tile * 1.3, tile * 0.7, 0, 0, 2 * Math.PI);
        context.fill();
      }
      const scenery = sceneryAt(at, map, look, random);
      if (!scenery) continue;
      const foot = { x: x + (random.next() - 0.5) * tile * 0.3, y: y + scenery.room * tile * 0.3 };
      props.push({ ...foot, sprite: random.pick(scenery.sprites), room: scenery.room });
    }

    const pond = new Path2D();
    for (const pool of look.pond) {
      const { x, y } = placeOf(layout, pool);
      pond.moveTo(x + pool.radius * tile, y);
      pond.arc(x, y, pool.radius * tile, 0, 2 * Math.PI);
    }
    stroke(pond, look.shore, 0.16);
    context.fillStyle = look.water;
    context.fill(pond);

    const roads = map.roads.map(lineThrough);
    for (const road of roads) stroke(road, look.roadEdge, 0.86);
    for (const road of roads) stroke(road, look.road, 0.76);
    context.setLineDash([0, tile / 3]);
    for (const road of roads) stroke(road, look.roadEdge, 0.06);

    for (const prop of props.sort((a, b) => a.y - b.y)) stand(context, prop, tile);
  };
  return paintCanvas(view.width, view.height, paint, { alpha: false });
}
