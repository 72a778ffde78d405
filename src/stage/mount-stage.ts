import { effect, untracked } from '@preact/signals';
import Phaser from 'phaser';
import { journey } from '../app/adventure/start';
import { recoverFromFailedLoad } from '../app/reloads';
import { shownScene, wantedScene } from '../app/stage-link';
import { BattleScene } from './adventure/battle-scene';
import { ExploreScene } from './adventure/explore-scene';
import { decodeSheets } from './art';
import { hasFastWebGl } from './renderer';
import { Viewport } from './viewport';

const SHARED_SHEET = 'shared';

/** Starts Phaser in `host`, and from then on shows whichever scene the app wants. With none wanted it sleeps. */
export async function mountStage(host: HTMLElement): Promise<void> {
  const webGl = hasFastWebGl();
  const game = await new Promise<Phaser.Game>((resolve) => {
    new Phaser.Game({
      type: webGl ? Phaser.WEBGL : Phaser.CANVAS,
      parent: host,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      // Every scene paints the whole canvas, so clearing it first would be wasted work.
      render: { roundPixels: true, clearBeforeRender: webGl },
      fps: { smoothStep: false },
      input: { activePointers: 3, windowEvents: false, keyboard: false, gamepad: false },
      callbacks: { postBoot: resolve },
    });
  });
  const viewport = new Viewport(game, host, webGl);

  effect(() => {
    const name = wantedScene.value;
    const playing = journey.value;
    const place = playing?.place.value;
    const view = viewport.size.value;
    if (!name || !playing || !place) {
      shownScene.value = null;
      // Phaser starts its loop only after `postBoot`, and a loop that has not started cannot be put to sleep.
      game.events.once(
        Phaser.Core.Events.POST_RENDER,
        () => wantedScene.peek() || queueMicrotask(() => game.loop.sleep()),
      );
      return;
    }

    const { game: adventure } = playing;
    let replaced = false;
    const show = () => {
      if (replaced) return;
      const scene =
        place.screen === 'explore'
          ? new ExploreScene(adventure, place.walk, view)
          : new BattleScene(adventure, view);
      game.scene.add(name, scene, true);
      game.events.once(Phaser.Core.Events.POST_RENDER, () => replaced || (shownScene.value = name));
      game.loop.wake();
    };
    const sheets = untracked(() => [SHARED_SHEET, adventure.region.id]);
    decodeSheets(sheets).then(show, recoverFromFailedLoad);

    return () => {
      replaced = true;
      for (const scene of [...game.scene.scenes]) game.scene.remove(scene.scene.key);
    };
  });
}
