import type { SoundName } from '../../content/sound-effects';
import type { BattleEvent } from '../../rules/battle/move';
import { playSound } from '../sound/sounds';

const SOUNDS: Partial<Record<BattleEvent['type'], SoundName>> = {
  'enemy-hit': 'right',
  'first-of-pair': 'item',
  reshuffled: 'whoosh',
  'mimi-hit': 'wrong',
  'hit-blocked': 'blocked',
  'hit-shielded': 'blocked',
  'enemy-missed': 'whoosh',
  'streak-began': 'streak',
  'item-used': 'item',
  'power-used': 'item',
  won: 'victory',
  lost: 'defeat',
  'battle-left': 'whoosh',
};

export function playSoundFor({ type }: BattleEvent): void {
  const sound = SOUNDS[type];
  if (sound) playSound(sound);
}
