import { batch, signal } from '@preact/signals';
import { CATALOG } from '../../content/adventure/catalog';
import { ENDING } from '../../content/adventure/ending';
import { OPENING_STORY } from '../../content/adventure/opening-story';
import type { Region, Slide } from '../../rules/adventure/catalog';
import type { AdventureEvent } from '../../rules/adventure/move';
import { winsToOpenDoor } from '../../rules/adventure/progress';
import type { RegionMap } from '../../rules/adventure/world/region-map';
import { createWorld, mapOf, type Spot } from '../../rules/adventure/world/world';
import { screen } from '../navigation';
import { playSound } from '../sounds';
import type { AdventureGame } from './game';
import { playSoundFor } from './sounds';
import { Turn } from './turn';
import { Walk, type WalkEvent } from './walk';

/** Where the child is in the adventure, with what that place needs. */
export type Place =
  | { screen: 'world-map' }
  | { screen: 'cutscene'; slides: readonly Slide[]; lastWord?: string; finish(): void }
  | { screen: 'explore'; walk: Walk }
  | { screen: 'battle'; turn: Turn };

/** Someone speaking to Mimi while she explores. */
export interface Speech {
  name: string;
  sprite: string;
  text: string;
}

/** Leads from place to place as things happen in the adventure. */
export class Journey {
  readonly place = signal<Place>({ screen: 'world-map' });
  readonly speech = signal<Speech | null>(null);
  private readonly visits = new Map<string, number>();
  private drawn: { region: Region; map: RegionMap } | undefined;

  constructor(readonly game: AdventureGame) {
    game.events.listen((event) => this.hearGame(event));
  }

  /** Continue: into a battle left open, and otherwise to the world map. */
  resume(): void {
    if (!this.game.state.peek().battle) return this.showWorldMap();
    this.game.send({ type: 'ask-again' });
    this.fight();
  }

  tellOpeningStory(): void {
    this.go({ screen: 'cutscene', slides: OPENING_STORY, finish: () => this.explore() });
  }

  showWorldMap(): void {
    this.go({ screen: 'world-map' });
  }

  enterRegion(regionId: string, hardMode: boolean): void {
    if (!this.game.send({ type: 'enter-region', regionId, hardMode })) this.explore();
  }

  explore(): void {
    const adventure = this.game.state.peek();
    const walk = new Walk(createWorld(adventure, this.mapHere()));
    walk.events.listen((event) => this.hearWalk(walk, event));
    this.go({ screen: 'explore', walk });
  }

  /** Ends whatever is running in the present place. */
  leave(): void {
    const place = this.place.peek();
    if (place.screen === 'battle') place.turn.stop();
    if (place.screen === 'explore') place.walk.letGo();
  }

  /** A map is drawn on entering its region, and not again after each battle. */
  private mapHere(): RegionMap {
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
    this.go({ screen: 'battle', turn: new Turn(this.game) });
  }

  private hearGame(event: AdventureEvent): void {
    playSoundFor(event);
    if (event.type !== 'battle-left') return;
    if (event.how !== 'beat-boss') this.explore();
    else if (this.game.region !== CATALOG.regions.at(-1)) this.showWorldMap();
    else
      this.go({ screen: 'cutscene', slides: ENDING, lastWord: 'The End', finish: () => this.showWorldMap() });
  }

  private hearWalk(walk: Walk, event: WalkEvent): void {
    const { position } = walk.world;
    if (event.type === 'stopped') this.game.send({ type: 'rest-at', position });
    if (event.type === 'acted') this.act(walk, event.spot);
    if (event.type === 'met' && !this.game.send({ type: 'start-battle', foe: event.foe, position })) {
      playSound('encounter');
      this.fight();
    }
  }

  private act(walk: Walk, spot: Spot | null): void {
    if (!spot) return playSound('meow');
    this.game.send({ type: 'rest-at', position: walk.world.position });
    if (spot.kind === 'door') return this.tryDoor(walk);

    const friend = this.game.region.friends[spot.index];
    if (!friend) return;
    const visits = this.visits.get(friend.name) ?? 0;
    this.visits.set(friend.name, visits + 1);
    playSound('talk');
    this.speech.value = { ...friend, text: friend.lines[visits % friend.lines.length] ?? '' };
  }

  private tryDoor(walk: Walk): void {
    const { boss, bossIntroduction, look } = this.game.region;
    if (this.game.send({ type: 'start-battle', foe: 'boss', position: walk.world.position })) {
      const wins = winsToOpenDoor(this.game.state.peek());
      playSound('knock');
      const text = `The door is locked. Win ${wins} more ${wins === 1 ? 'battle' : 'battles'} to open it!`;
      this.speech.value = { name: `${boss.name}’s door`, sprite: look.door, text };
    } else {
      playSound('boss');
      this.go({ screen: 'cutscene', slides: bossIntroduction, finish: () => this.fight() });
    }
  }
}
