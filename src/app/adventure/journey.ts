import { msg, plural } from '@lingui/core/macro';
import { batch, signal } from '@preact/signals';
import { ENDING } from '../../content/adventure/ending';
import { OPENING_STORY } from '../../content/adventure/opening-story';
import type { Story } from '../../rules/adventure/adventure';
import type { Friend, Region, Slide } from '../../rules/regions/region';
import type { BattleEvent } from '../../rules/battle/move';
import { winsToOpenDoor } from '../../rules/adventure/progress';
import { mapOf, worldOf } from '../../rules/adventure/region-world';
import type { Point, TileMap } from '../../rules/walking/tile-map';
import type { Spot } from '../../rules/walking/world';
import { screen } from '../navigation/navigation';
import { whenLoaded } from '../questions/when-loaded';
import { playSound } from '../sound/sounds';
import type { Speech } from '../walking/speech';
import { Walk, type WalkEvent } from '../walking/walk';
import { BattleClock } from '../battle/battle-clock';
import type { AdventureGame } from './game';
import { playSoundFor } from '../battle/sounds';
import { withMap } from './with-map';

/** Where the child is in the adventure, with what that place needs. */
export type Place =
  | { screen: 'world-map' }
  | { screen: 'cutscene'; story: Story; slides: readonly Slide[] }
  | { screen: 'explore'; walk: Walk }
  | { screen: 'battle'; clock: BattleClock };

/** Leads from place to place as things happen in the adventure. */
export class Journey {
  readonly place = signal<Place>({ screen: 'world-map' });
  readonly speech = signal<Speech | null>(null);
  private readonly visits = new Map<Friend, number>();
  private drawn: { region: Region; map: TileMap } | undefined;

  constructor(readonly game: AdventureGame) {
    game.events.listen((event) => this.hearGame(event));
  }

  /** Continue: into a story or a battle left open, and otherwise to the world map. A battle's skills and map must be loaded. */
  resume(): void {
    const { cutscene, battle } = this.game.state.peek();
    if (cutscene && this.tell(cutscene.story, cutscene.slide)) return;
    if (!battle) return this.showWorldMap();
    this.game.send({ type: 'ask-again' });
    this.fight();
  }

  /** Shows a slide of a story. Returns false where the story cannot be told now. */
  tell(story: Story, slide = 0): boolean {
    const slides = { opening: OPENING_STORY, boss: this.game.region.bossIntroduction, ending: ENDING }[story];
    if (this.game.send({ type: 'show-slide', story, slide: Math.min(slide, slides.length - 1) }))
      return false;
    this.go({ screen: 'cutscene', story, slides });
    return true;
  }

  finishStory(story: Story): void {
    this.game.send({ type: 'end-cutscene' });
    if (story === 'opening') this.explore();
    else if (story === 'boss') this.fight();
    else this.showWorldMap();
  }

  showWorldMap(): void {
    this.go({ screen: 'world-map' });
  }

  enterRegion(regionId: string, hardMode: boolean): void {
    withMap(regionId, () => {
      if (!this.game.send({ type: 'enter-region', regionId, hardMode })) this.explore();
    });
  }

  explore(): void {
    const adventure = this.game.state.peek();
    const walk = new Walk(worldOf(adventure, this.mapHere()));
    walk.events.listen((event) => this.hearWalk(walk, event));
    this.go({ screen: 'explore', walk });
  }

  /** Ends whatever is running in the present place. */
  leave(): void {
    const place = this.place.peek();
    if (place.screen === 'battle') place.clock.stop();
    if (place.screen === 'explore') place.walk.letGo();
  }

  /** A map is drawn on entering its region, and not again after each battle. */
  private mapHere(): TileMap {
    const { region, state } = this.game;
    if (this.drawn?.region !== region) this.drawn = { region, map: mapOf(state.peek(), region) };
    return this.drawn.map;
  }

  private go(place: Place): void {
    batch(() => {
      this.leave();
      this.place.value = place;
      screen.value = place.screen;
    });
  }

  private fight(): void {
    this.go({ screen: 'battle', clock: new BattleClock(this.game) });
  }

  private hearGame(event: BattleEvent): void {
    playSoundFor(event);
    if (event.type !== 'battle-left') return;
    if (event.how !== 'beat-boss') this.explore();
    else this.resume();
  }

  private hearWalk(walk: Walk, event: WalkEvent): void {
    const { position } = walk.world;
    if (event.type === 'stopped') this.game.send({ type: 'rest-at', position });
    if (event.type === 'acted') this.act(walk, event.spot);
    if (event.type === 'met') this.whenReadyToFight(() => this.meet(event.foe, position));
  }

  /** The skills load as the walk begins, so only a slow network has anyone wait here. */
  private whenReadyToFight(start: () => void): void {
    whenLoaded(() => this.game.skillsInPlay, start);
  }

  private meet(foe: number, position: Point): void {
    if (this.game.send({ type: 'start-battle', foe, position })) return;
    playSound('encounter');
    this.fight();
  }

  private act(walk: Walk, spot: Spot | null): void {
    if (!spot) return playSound('meow');
    this.game.send({ type: 'rest-at', position: walk.world.position });
    if (spot.kind === 'door') return this.whenReadyToFight(() => this.tryDoor(walk));

    const friend = spot.kind === 'friend' && this.game.region.friends[spot.index];
    if (!friend) return;
    const visits = this.visits.get(friend) ?? 0;
    this.visits.set(friend, visits + 1);
    playSound('talk');
    this.speech.value = { ...friend, text: friend.lines[visits % friend.lines.length] ?? [] };
  }

  private tryDoor(walk: Walk): void {
    const { region } = this.game;
    const boss = region.boss.name;
    if (this.game.send({ type: 'start-battle', foe: 'boss', position: walk.world.position })) {
      const wins = winsToOpenDoor(this.game.state.peek());
      playSound('knock');
      const text = msg`The door is locked. Win ${plural(wins, { one: '# more battle', other: '# more battles' })} to open it!`;
      this.speech.value = { name: msg`${boss}’s door`, sprite: region.look.door, text };
    } else {
      playSound('boss');
      this.tell('boss');
    }
  }
}
