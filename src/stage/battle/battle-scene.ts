import { effect, untracked } from '@preact/signals';
import type { BattleGame } from '../../app/battle/battle-game';
import { sceneFrame, type Frame } from '../../app/navigation/stage-link';
import { ITEMS } from '../../content/battle/items';
import type { Enemy } from '../../rules/regions/region';
import type { BattleEvent } from '../../rules/battle/move';
import { StageScene } from '../stage-scene';
import type { View } from '../viewport';
import { layOutArena, paintArena } from './arena';
import { Fighter } from './fighter';

type Reactions = { [Event in BattleEvent as Event['type']]?: (event: Event) => void };

const MIMI = ['shared/mimi', 'shared/mimi-pounce', 'shared/mimi-hurt', 'shared/mimi-cheer'];
const SPRINKLES = [
  'shared/star',
  'shared/sparkle',
  'shared/puff',
  ...Object.values(ITEMS).map(({ sprite }) => sprite),
];

const foeIn = ({ bout, state }: BattleGame) => bout.enemyOf(state.peek().battle?.foe ?? 'boss');
const backdropIn = (game: BattleGame) =>
  game.region.look[foeIn(game).rank === 'boss' ? 'bossBackdrop' : 'backdrop'];

export function battleSprites(game: BattleGame): string[] {
  return [backdropIn(game).sprite, foeIn(game).sprite, foeIn(game).hurtSprite, ...MIMI, ...SPRINKLES];
}

/** Acts out a battle's events. */
export class BattleScene extends StageScene {
  private readonly foe: Enemy;
  protected readonly mimi: Fighter;
  protected readonly enemy: Fighter;

  private readonly reactions: Reactions = {
    'enemy-hit': ({ damage, fast }) => {
      this.mimi.pose('shared/mimi-pounce');
      this.mimi.lunge(this.enemy, () => {
        this.hurt(this.enemy, this.foe.hurtSprite, `−${damage}`, '#ffd54a');
        this.sprinkle(this.enemy, fast ? 'shared/star' : 'shared/sparkle');
      });
    },
    'first-of-pair': () => {
      this.mimi.pose('shared/mimi-cheer');
      this.sprinkle(this.mimi, 'shared/sparkle');
    },
    reshuffled: () => this.sprinkle(this.enemy, 'shared/sparkle'),
    'mimi-hit': ({ damage }) =>
      this.enemy.lunge(this.mimi, () => this.hurt(this.mimi, 'shared/mimi-hurt', `−${damage}`, '#ff8a90')),
    'hit-blocked': () =>
      this.enemy.lunge(this.mimi, () => this.sprinkle(this.mimi, ITEMS['lucky-collar'].sprite)),
    'enemy-missed': () => this.enemy.lunge(this.mimi, () => this.sprinkle(this.mimi, 'shared/sparkle')),
    'enemy-healed': ({ amount }) => this.count(this.enemy, `+${amount}`, '#9bd86e'),
    'item-used': ({ item }) => {
      this.mimi.pose('shared/mimi-cheer');
      this.sprinkle(this.mimi, ITEMS[item].sprite);
    },
    won: () => {
      this.sprinkle(this.enemy, 'shared/puff');
      this.enemy.vanish();
      this.mimi.settle('shared/mimi-cheer');
      this.mimi.jumpForJoy();
    },
    lost: () => {
      this.mimi.settle('shared/mimi-hurt');
      this.enemy.jumpForJoy();
    },
  };

  constructor(
    private readonly played: BattleGame,
    private readonly view: View,
  ) {
    super();
    this.foe = foeIn(played);
    this.mimi = new Fighter(this, 'shared/mimi', 1);
    this.enemy = new Fighter(this, this.foe.sprite, -1);
  }

  create(): void {
    this.untilGone(
      effect(() => {
        const frame = sceneFrame.value ?? { x: 0, y: 0, width: innerWidth, height: innerHeight / 2 };
        return untracked(() => this.layOut(frame));
      }),
      this.played.events.listen((event) => this.react(event)),
    );
    const phase = this.played.state.peek().battle?.phase.name;
    if (phase === 'won' || phase === 'lost') return this.react({ type: phase });
    this.mimi.enter();
    this.enemy.enter();
  }

  override update(time: number): void {
    this.mimi.draw(time);
    this.enemy.draw(time);
  }

  private layOut(frame: Frame): () => void {
    const boss = this.foe.rank === 'boss';
    const arena = layOutArena(frame, this.view, boss);
    const texture = this.art.texture('arena', () => paintArena(arena, backdropIn(this.played), this.view));
    const backdrop = this.add.image(0, 0, texture).setOrigin(0);
    this.mimi.place(arena.mimi.feet, arena.mimi.size);
    this.enemy.place(arena.enemy.feet, arena.enemy.size);
    return () => {
      backdrop.destroy();
      this.art.release('arena');
    };
  }

  protected react(event: BattleEvent): void {
    (this.reactions[event.type] as ((event: BattleEvent) => void) | undefined)?.(event);
  }

  private hurt(fighter: Fighter, sprite: string, text: string, color: string): void {
    fighter.pose(sprite);
    fighter.flinch();
    this.count(fighter, text, color);
  }

  private count(fighter: Fighter, text: string, color: string): void {
    this.effects.float(text, fighter.head, { size: Math.round(this.mimi.size * 0.28), color });
  }

  protected sprinkle(fighter: Fighter, sprite: string): void {
    const { size } = this.mimi;
    this.effects.burst(sprite, fighter.middle, { scale: size / 260, reach: size * 0.6, count: 7 });
  }
}
