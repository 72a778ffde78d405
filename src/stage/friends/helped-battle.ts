import type { BattleGame } from '../../app/battle/battle-game';
import type { Pal } from '../../content/friends/pals';
import { POWERS } from '../../content/friends/powers';
import type { BattleEvent } from '../../rules/battle/move';
import type { Point } from '../../rules/walking/tile-map';
import { BattleScene, battleSprites } from '../battle/battle-scene';
import { Fighter } from '../battle/fighter';
import { decodeSprites } from '../pictures';
import type { MakeScene } from '../scenes';
import type { View } from '../viewport';
import { palSprites } from './pal-walker';

/** A battle with the follower at Mimi's side. */
class HelpedBattleScene extends BattleScene {
  private readonly layers: Fighter[];
  private standsBy: Point | undefined;

  constructor(
    game: BattleGame,
    view: View,
    private readonly pal: Pal,
  ) {
    super(game, view);
    this.layers = palSprites(pal).map((sprite) => new Fighter(this, sprite, 1));
  }

  override update(time: number): void {
    super.update(time);
    const { feet, size } = this.mimi;
    const own = Math.ceil(size * this.pal.size * 0.6);
    const spot = { x: Math.max(own / 2, feet.x - size * 0.36 - own * 0.4), y: feet.y + size * 0.03 };
    for (const layer of this.layers) {
      if (feet !== this.standsBy) layer.place(spot, own);
      layer.draw(time);
    }
    this.standsBy = feet;
  }

  protected override react(event: BattleEvent): void {
    super.react(event);
    const { mimi, enemy } = this;
    if (event.type === 'power-used') this.sprinkle(mimi, POWERS[this.pal.power].sprite);
    else if (event.type === 'hit-shielded')
      enemy.lunge(mimi, () => this.sprinkle(mimi, POWERS.shield.sprite));
    else if (event.type !== 'won') return;
    for (const layer of this.layers) layer.jumpForJoy();
  }
}

export async function prepare(game: BattleGame, pal: Pal): Promise<MakeScene> {
  const powers = Object.values(POWERS).map(({ sprite }) => sprite);
  await decodeSprites([...battleSprites(game), ...palSprites(pal), ...powers]);
  return (view) => new HelpedBattleScene(game, view, pal);
}
