import { computed } from '@preact/signals';
import { battleOnStage } from '../../app/battle/battle-game';
import { sceneFrame } from '../../app/navigation/stage-link';
import { decodeSprites } from '../pictures';
import type { Prepare, Scenes } from '../scenes';
import { BattleScene, battleSprites } from './battle-scene';

const isLaidOut = computed(() => sceneFrame.value !== null);

function battle(): Prepare | null {
  const game = battleOnStage.value;
  if (!game || !isLaidOut.value) return null;
  return async () => {
    await decodeSprites(battleSprites(game));
    return (view) => new BattleScene(game, view);
  };
}

export const SCENES: Scenes = { battle };
