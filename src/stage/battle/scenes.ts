import { computed, untracked } from '@preact/signals';
import { battleOnStage } from '../../app/battle/battle-game';
import { follower } from '../../app/friends/follower';
import { sceneFrame } from '../../app/navigation/stage-link';
import { decodeSprites } from '../pictures';
import type { Prepare, Scenes } from '../scenes';
import { BattleScene, battleSprites } from './battle-scene';

const isLaidOut = computed(() => sceneFrame.value !== null);

function battle(): Prepare | null {
  const game = battleOnStage.value;
  if (!game || !isLaidOut.value) return null;
  const pal = follower.value;
  if (pal && untracked(() => game.bout.helper))
    return async () => (await import('../friends/helped-battle')).prepare(game, pal);
  return async () => {
    await decodeSprites(battleSprites(game));
    return (view) => new BattleScene(game, view);
  };
}

export const SCENES: Scenes = { battle };
