import { t } from '@lingui/core/macro';
import { effect, untracked } from '@preact/signals';
import { overlayOpen } from '../../app/navigation/navigation';
import { sceneRests } from '../../app/navigation/stage-link';
import type { TripJourney } from '../../app/trip/journey';
import { piecesOn, STOP_ICONS } from '../../app/trip/scenery';
import type { StrollEvent } from '../../app/trip/stroll';
import type { Pal } from '../../content/friends/pals';
import { mimiSprite, WALKING_SPRITES } from '../../content/mimi';
import { inYard } from '../../rules/trip/course';
import { followersOf, seenIn, startField } from '../../rules/trip/field';
import { YARD } from '../../rules/trip/yard';
import { centerOf, TILE, tileAt, type Point } from '../../rules/walking/tile-map';
import { palSprites, PalWalker } from '../friends/pal-walker';
import { clamp, INPUT_EVENTS, type Pointer } from '../phaser';
import { decodeSprites, imageOf } from '../pictures';
import type { MakeScene } from '../scenes';
import { StageScene } from '../stage-scene';
import type { View } from '../viewport';
import { GroundLayer } from '../walking/ground';
import { JoystickScene } from '../walking/joystick-scene';
import { SceneryLayer } from '../walking/scenery';
import { hop, Walker } from '../walking/walkers';
import { Darkness } from './darkness';
import { PieceLayer } from './pieces';

const CAMERA_LAG_MS = 260;
const FRAME_MS = 95;
const CHEER_MS = 380;
/** How long pieces glide for a change that comes after a move. */
const SETTLE_MS = 260;
/** In tiles: a yard with its stop and its border fits any screen. */
const IN_VIEW = { width: 11, height: 9.6 };
/** In tiles, between those who follow. */
const IN_LINE = 0.75;

const mix = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export async function prepare(journey: TripJourney, pal: Pal | undefined): Promise<MakeScene> {
  const { trip, outing } = journey.game;
  const { map, errand } = outing.course;
  const drawn = [...map.props, ...piecesOn(trip, outing, startField(outing.course))].map(
    ({ sprite }) => sprite,
  );
  const small = ['sparkle', 'star', 'heart', 'puff', 'mimi-cheer'].map((name) => `shared/${name}`);
  await decodeSprites([
    ...drawn,
    ...errand.sprites,
    ...WALKING_SPRITES,
    ...Object.values(STOP_ICONS),
    ...small,
    ...palSprites(pal),
    'trip/secret-open',
  ]);
  return (view) => new TripScene(journey, view, pal);
}

/** Draws any errand's map. It decides nothing: taps and the stick go to the stroll, and places come from it. */
class TripScene extends StageScene {
  private readonly zoom: number;
  private readonly joystick: JoystickScene;
  private readonly pal: PalWalker | undefined;
  private focus: Point | undefined;
  private cheeredAt = -Infinity;
  private ground!: GroundLayer;
  private scenery!: SceneryLayer;
  private pieces!: PieceLayer;
  private dark!: Darkness[];
  private mimi!: Walker;
  private followers: { walker: Walker; sprite: string }[] = [];
  private following = 0;

  constructor(
    private readonly journey: TripJourney,
    private readonly view: View,
    pal: Pal | undefined,
  ) {
    super();
    const { map } = journey.stroll.course;
    const fitting = Math.min(view.width / IN_VIEW.width, view.height / IN_VIEW.height);
    this.zoom = Math.ceil(Math.max(fitting, view.height / map.height)) / TILE;
    this.pal = pal && new PalWalker(this, pal, this.zoom);
    this.joystick = new JoystickScene(view, (direction) => journey.stroll.steer('stick', direction));
  }

  create(): void {
    const {
      zoom,
      journey: { stroll, game },
    } = this;
    const { map, errand, yards } = stroll.course;
    this.ground = new GroundLayer(this, map, { ...game.region.look, ...errand.terrain, snug: true }, zoom);
    this.scenery = new SceneryLayer(this, map.props, zoom);
    this.pieces = new PieceLayer(this, map, zoom);
    this.dark = yards.map((yard) => new Darkness(this, yard, zoom));
    this.mimi = new Walker(this, 'shared/mimi', zoom);

    this.scene.add('joystick', this.joystick, true);
    this.input.on(INPUT_EVENTS.POINTER_DOWN, (pointer: Pointer) => this.tap(pointer));
    this.untilGone(
      stroll.events.listen((event) => this.hear(event)),
      effect(() => void (this.input.enabled = !overlayOpen.value && !sceneRests.value)),
      effect(() => game.trip && untracked(() => this.arrange(SETTLE_MS))),
    );
  }

  override update(time: number, delta: number): void {
    const { stroll } = this.journey;
    if (!overlayOpen.peek() && !sceneRests.peek()) stroll.advance(delta);
    const { walking, behind } = stroll;
    const { facing } = stroll.shown;
    const position = this.inWake(behind);
    this.follow(position, delta);
    this.pieces.draw(time);
    for (const dark of this.dark) dark.draw(position, delta);

    const cheering = time - this.cheeredAt < CHEER_MS;
    this.mimi.wear(
      cheering ? 'shared/mimi-cheer' : mimiSprite(facing, walking ? Math.floor(time / FRAME_MS) : 0),
      facing === 'left',
    );
    this.mimi.standAt(
      position,
      cheering ? hop(time - this.cheeredAt, CHEER_MS, 10) : walking ? hop(time, 185, 1.5) : 0,
    );
    this.pal?.trail(this.following ? this.inWake(behind + (this.following + 0.2) * IN_LINE) : position, time);
    this.followers.forEach(({ walker, sprite }, place) => {
      const back = behind + (place + 1.2) * IN_LINE;
      const { x, y } = this.inWake(back);
      walker.wear(sprite, this.inWake(back - 0.5).x < x);
      walker.standAt(
        place < this.following ? { x, y: y - 0.1 } : { x: -TILE * 9, y },
        hop(time + place * 90, 260, walking ? 3 : 0.6),
      );
    });
  }

  /** The point that lies this many tiles back along the way that Mimi came. */
  private inWake(tiles: number): Point {
    const { wake, course } = this.journey.stroll;
    const at = (back: number) => centerOf(course.map, wake[back] ?? wake.at(-1) ?? 0);
    return mix(at(Math.floor(tiles)), at(Math.ceil(tiles)), tiles % 1);
  }

  private arrange(ms: number): void {
    const { stroll, game } = this.journey;
    const { course } = stroll;
    const field = stroll.shown;
    this.pieces.set(piecesOn(game.trip, game.outing, field), ms);
    course.yards.forEach((yard, leg) =>
      this.dark[leg]?.set(course.errand.lights?.(seenIn(course, field, yard))),
    );
    const line = followersOf(course, field);
    this.following = line.length;
    line.forEach((sprite, place) => {
      this.followers[place] = {
        sprite,
        walker: this.followers[place]?.walker ?? new Walker(this, sprite, this.zoom),
      };
    });
  }

  /** The camera holds a whole yard still while she is in it. */
  private follow(mimi: Point, delta: number): void {
    const { zoom, view } = this;
    const { map, yards } = this.journey.stroll.course;
    const yard = yards.find((yard) => inYard(map, yard, tileAt(map, mimi)) !== undefined);
    const goal = yard
      ? { x: (yard.column + YARD.width / 2 + 0.7) * TILE, y: (yard.row + YARD.height / 2 - 0.4) * TILE }
      : { x: mimi.x + 2 * TILE, y: mimi.y };
    this.focus = mix(this.focus ?? goal, goal, 1 - Math.exp(-delta / CAMERA_LAG_MS));
    const scroll = (middle: number, size: number, tiles: number) =>
      Math.round(clamp(middle * zoom - size / 2, 0, tiles * TILE * zoom - size));
    const camera = this.cameras.main;
    camera.setScroll(
      scroll(this.focus.x, view.width, map.width),
      scroll(this.focus.y, view.height, map.height),
    );
    this.ground.cover(camera);
    this.scenery.show(camera, mimi);
  }

  /** A tall picture stands above its tile, and a finger lands on the picture. */
  private tap({ x, y }: Point): void {
    const {
      zoom,
      journey: { stroll },
    } = this;
    const at = { x: x + this.cameras.main.scrollX, y: y + this.cameras.main.scrollY };
    stroll.tap(this.pieces.tileUnder(at) ?? tileAt(stroll.course.map, { x: at.x / zoom, y: at.y / zoom }));
    this.effects.burst('shared/sparkle', at, { scale: zoom * 0.2, reach: zoom * 10, count: 4 });
  }

  private hear(event: StrollEvent): void {
    const { zoom } = this;
    const above = (tile: number, lift: number) => {
      const { x, y } = centerOf(this.journey.stroll.course.map, tile);
      return { x: x * zoom, y: (y - lift) * zoom };
    };
    if (event.type === 'let-go') this.joystick.letGo();
    if (event.type === 'began') this.arrange(event.ms);
    if (event.type === 'ended' && event.stride.meanwhile) this.arrange(SETTLE_MS);
    if (event.type === 'began' && event.stride.meows) {
      this.cheeredAt = this.game.loop.time;
      this.effects.float(t`Meow!`, above(event.stride.field.mimi, 46), { size: 12 * zoom, color: '#fff' });
    }
    const burst = event.type === 'ended' && event.stride.burst;
    if (burst)
      this.effects.burst(burst.sprite, above(burst.at, 10), {
        scale: (zoom * 13) / imageOf(burst.sprite).width,
        reach: zoom * 26,
        count: 6,
      });
  }
}
