import type { AdventureGame } from '../../app/adventure/game';
import type { Walk } from '../../app/walking/walk';
import type { Pal } from '../../content/friends/pals';
import { palSprites, PalWalker } from '../friends/pal-walker';
import { decodeSprites } from '../pictures';
import type { MakeScene } from '../scenes';
import type { View } from '../viewport';
import { ExploreScene, exploreSprites } from './explore-scene';

/** A walk on an island, with the follower behind Mimi. */
class FollowedScene extends ExploreScene {
  private readonly follower: PalWalker;

  constructor(game: AdventureGame, walk: Walk, view: View, pal: Pal) {
    super(game, walk, view);
    this.follower = new PalWalker(this, pal, this.zoom);
  }

  override update(time: number, delta: number): void {
    super.update(time, delta);
    this.follower.trail(this.walk.world.position, time);
  }
}

export async function prepare(game: AdventureGame, walk: Walk, pal: Pal): Promise<MakeScene> {
  await decodeSprites([...exploreSprites(game, walk), ...palSprites(pal)]);
  return (view) => new FollowedScene(game, walk, view, pal);
}
