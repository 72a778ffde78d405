import { effect, untracked } from '@preact/signals';
import { recoverFromFailedLoad } from '../app/loading/reloads';
import { sceneRests, shownScene, wantedScene } from '../app/navigation/stage-link';
import { standIns } from '../platform/sprites';
import { CANVAS, Game, GAME_EVENTS, NO_SCALING } from './phaser';
import { SCENES, type MakeScene } from './scenes';
import { Viewport } from './viewport';

/** Starts Phaser in `host`, and from then on shows whichever scene the app wants. With nothing moving it sleeps. */
export async function mountStage(host: HTMLElement): Promise<void> {
  const game = await new Promise<Game>((resolve) => {
    new Game({
      type: CANVAS,
      parent: host,
      banner: false,
      autoFocus: false,
      scale: { mode: NO_SCALING, expandParent: false },
      // Every scene paints the whole canvas, so clearing it first would be wasted work.
      render: { clearBeforeRender: false },
      fps: { smoothStep: false },
      input: { activePointers: 3, windowEvents: false, keyboard: false, gamepad: false },
      callbacks: { postBoot: resolve },
    });
  });
  const viewport = new Viewport(game, host);

  // Phaser starts its loop only after `postBoot`, and a loop that has not started cannot be put to sleep.
  const idle = () => !wantedScene.peek() || sceneRests.peek();
  game.events.on(GAME_EVENTS.POST_RENDER, () => {
    if (idle()) queueMicrotask(() => idle() && game.loop.sleep());
  });
  effect(() => {
    if (!sceneRests.value && shownScene.value) untracked(() => game.loop.wake());
  });

  effect(() => {
    const name = wantedScene.value;
    const view = viewport.size.value;
    // A scene paints each picture once, so it starts again when Mimi changes her clothes.
    void standIns.value;
    const prepare = name && SCENES[name]?.();
    if (!name || !prepare) {
      shownScene.value = null;
      return;
    }

    let replaced = false;
    const show = (makeScene: MakeScene) => {
      if (replaced) return;
      game.scene.add(name, makeScene(view), true);
      game.events.once(GAME_EVENTS.POST_RENDER, () => replaced || (shownScene.value = name));
      game.loop.wake();
    };
    untracked(prepare).then(show, recoverFromFailedLoad);

    return () => {
      replaced = true;
      for (const scene of [...game.scene.scenes]) game.scene.remove(scene.scene.key);
    };
  });
}
