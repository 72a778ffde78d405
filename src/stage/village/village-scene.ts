import { effect } from '@preact/signals';
import { overlayOpen } from '../../app/navigation/navigation';
import { reducedMotion } from '../../app/players/preferences';
import { rewardsIn } from '../../app/rewards/rewards';
import type { Visit, VisitEvent } from '../../app/village/visit';
import { followerOf, type Pal } from '../../content/friends/pals';
import { mimiSprite, WALKING_SPRITES } from '../../content/mimi';
import { SUNNY_VILLAGE } from '../../content/regions/sunny-village';
import { THINGS } from '../../content/village/things';
import { footOf } from '../../rules/village/grounds';
import type { Placed } from '../../rules/village/layout';
import { TILE, type Point } from '../../rules/walking/tile-map';
import { hasNoticed } from '../../rules/walking/wander';
import { palSprites, PalWalker } from '../friends/pal-walker';
import { clamp, INPUT_EVENTS, type Image, type Pointer } from '../phaser';
import { decodeSprites, imageOf } from '../pictures';
import type { MakeScene } from '../scenes';
import { StageScene } from '../stage-scene';
import type { View } from '../viewport';
import { GroundLayer } from '../walking/ground';
import { JoystickScene } from '../walking/joystick-scene';
import { zoomFor } from '../walking/scale';
import { SceneryLayer } from '../walking/scenery';
import { hop, Walker } from '../walking/walkers';
import { showHand } from './cursor';
import { ThingsLayer } from './things';
import { addTreasures, treasureSprites } from './treasures';

const CAMERA_LAG_MS = 160;
const FRAME_MS = 115;
const CHEER_MS = 380;
/** The hand roams this share of the view before the camera follows, so that the ground stays under a finger. */
const ROAMING = 0.2;
const [SPARKLE, PUFF, HEART, CHEER] = ['shared/sparkle', 'shared/puff', 'shared/heart', 'shared/mimi-cheer'];

const mix = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

class VillageScene extends StageScene {
  private readonly zoom: number;
  private readonly joystick: JoystickScene;
  private focus: Point;
  private goal: Point;
  private cheeredAt = -Infinity;
  private ground!: GroundLayer;
  private scenery!: SceneryLayer;
  private things!: ThingsLayer;
  private mimi!: Walker;
  private cat!: Image;
  private friends: PalWalker[] = [];
  private follower: PalWalker | undefined;

  constructor(
    private readonly visit: Visit,
    private readonly view: View,
    private readonly pal: Pal | undefined,
  ) {
    super();
    const { map, position } = visit.stroll.walk.world;
    this.zoom = zoomFor(view, map);
    this.focus = this.goal = position;
    this.joystick = new JoystickScene(view, (direction) => visit.steer('stick', direction));
  }

  create(): void {
    const { visit, zoom } = this;
    const { map } = visit.stroll.walk.world;
    this.ground = new GroundLayer(this, map, SUNNY_VILLAGE.look, zoom);
    this.scenery = new SceneryLayer(this, map.props, zoom);
    this.things = new ThingsLayer(this, zoom);
    this.mimi = new Walker(this, 'shared/mimi', zoom);
    this.friends = visit.residents.peek().map((pal) => new PalWalker(this, pal, zoom));
    this.follower = this.pal && new PalWalker(this, this.pal, zoom);
    this.cat = addTreasures(this, visit, zoom);

    this.scene.add('joystick', this.joystick, true);
    this.input.on(INPUT_EVENTS.POINTER_DOWN, (pointer: Pointer) => this.tap(pointer));
    this.untilGone(
      visit.events.listen((event) => this.hear(event)),
      effect(() => this.things.set(visit.layout.value.placed)),
      effect(() => (visit.hand.value ? showHand(this, visit.hand.value, zoom) : undefined)),
      effect(() => void (this.input.enabled = !overlayOpen.value)),
    );
  }

  override update(time: number, delta: number): void {
    const { visit } = this;
    const { stroll } = visit;
    if (!overlayOpen.peek()) visit.advance(delta);
    const { world, previous, between } = stroll.walk;
    const position = mix(previous.position, world.position, between);
    const camera = this.cameras.main;

    this.follow(position, delta);
    this.ground.cover(camera);
    this.scenery.show(camera, position);
    this.things.show(
      camera,
      time,
      position,
      (piece) => stroll.isPassing(piece),
      visit.hand.peek()?.held.peek()?.id,
    );

    const cheering = time - this.cheeredAt < CHEER_MS;
    const frame = world.walking ? Math.floor(time / FRAME_MS) : 0;
    this.mimi.wear(cheering ? CHEER : mimiSprite(world.facing, frame), world.facing === 'left');
    this.mimi.standAt(
      position,
      cheering ? hop(time - this.cheeredAt, CHEER_MS, 10) : frame && hop(time, 230, 1.5),
    );
    this.follower?.trail(position, time);
    stroll.friends.forEach((friend, index) => {
      const beat = time + index * 170;
      this.friends[index]?.standAt(
        friend.position,
        hasNoticed(friend, world) ? hop(beat, 340, 4) : hop(beat, 420, 2),
      );
    });
    this.cat.angle = reducedMotion.peek()
      ? 0
      : Math.sin(time / 500) * (stroll.near.peek()?.kind === 'cat' ? 7 : 2);
  }

  private follow(mimi: Point, delta: number): void {
    const { zoom, view, goal } = this;
    const { map } = this.visit.stroll.walk.world;
    const hand = this.visit.hand.peek();
    const to = hand ? footOf(hand.box) : { ...mimi, y: mimi.y - TILE / 2 };
    const aim = (from: number, at: number, pixels: number, tiles: number) => {
      const [half, slack] = [pixels / zoom / 2, hand ? (ROAMING * pixels) / zoom : 0];
      return clamp(clamp(from, at - slack, at + slack), half, tiles * TILE - half);
    };
    this.goal = {
      x: aim(goal.x, to.x, view.width, map.width),
      y: aim(goal.y, to.y, view.height, map.height),
    };
    this.focus = mix(this.focus, this.goal, 1 - Math.exp(-delta / CAMERA_LAG_MS));
    const scroll = (middle: number, pixels: number, tiles: number) =>
      Math.round(clamp(middle * zoom - pixels / 2, 0, tiles * TILE * zoom - pixels));
    this.cameras.main.setScroll(
      scroll(this.focus.x, view.width, map.width),
      scroll(this.focus.y, view.height, map.height),
    );
  }

  private tap({ x, y }: Point): void {
    const { scrollX, scrollY } = this.cameras.main;
    const at = { x: (x + scrollX) / this.zoom, y: (y + scrollY) / this.zoom };
    this.visit.tap(at);
    this.burst(SPARKLE, at, 10, 4);
  }

  private burst(sprite: string, { x, y }: Point, reach: number, count: number): void {
    const { zoom } = this;
    const scale = (12 * zoom) / imageOf(sprite).width;
    this.effects.burst(sprite, { x: x * zoom, y: y * zoom }, { scale, reach: reach * zoom, count });
  }

  private react(piece: Placed): void {
    const { x, y } = footOf(piece.box);
    const sparkle = piece.thing.reaction?.sparkle;
    this.things.stir(piece);
    if (sparkle)
      this.burst(
        sparkle === true ? SPARKLE : sparkle,
        { x, y: y - (piece.box.height * TILE) / 2 - 8 },
        16 + 8 * piece.box.width,
        6,
      );
  }

  private hear(event: VisitEvent): void {
    const hand = this.visit.hand.peek();
    if (event.type === 'let-go') this.joystick.letGo();
    if (event.type === 'passed') this.react(event.piece);
    if (hand && (event.type === 'put-down' || event.type === 'put-away'))
      this.burst(PUFF, footOf(hand.box), 22, 6);
    if (event.type !== 'reached') return;
    const { target } = event;
    if (!target) this.cheeredAt = this.game.loop.time;
    else if (target.kind === 'thing') this.react(target);
    else if (target.kind === 'friend' || target.kind === 'cat')
      this.burst(HEART, { ...footOf(target.box), y: target.box.row * TILE }, 24, 5);
  }
}

export async function prepare(visit: Visit): Promise<MakeScene> {
  const pal = followerOf(rewardsIn(visit.session));
  const things = THINGS.flatMap(({ sprite, reaction }) => [sprite, reaction?.sprite, reaction?.sparkle]);
  await decodeSprites([
    ...visit.stroll.walk.world.map.props.map(({ sprite }) => sprite),
    ...palSprites(...visit.residents.peek(), pal),
    ...things.filter((sprite) => typeof sprite === 'string'),
    ...treasureSprites(visit),
    ...WALKING_SPRITES,
    ...[SPARKLE, PUFF, HEART, CHEER],
  ]);
  return (view) => new VillageScene(visit, view, pal);
}
