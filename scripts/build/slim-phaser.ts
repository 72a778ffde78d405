import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const PARTS = fileURLToPath(new URL('phaser-parts.js', import.meta.url));
const SOURCE = /node_modules[\\/]phaser[\\/]src[\\/](.*)\.js$/;

/** Phaser's source asks `typeof NAME` for each of these switches. */
const SWITCHES = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

const NO_EFFECT = 'class { update() {} reset() {} preRender() {} postRenderCanvas() {} }';

/** Modules that Phaser's core always loads and the stage never uses, each with what stands in for it. */
const LEFT_OUT: Record<string, string> = {
  // These probe the device, and start WebGL and the media decoders to do it.
  'device/Audio': '{}',
  'device/CanvasFeatures': '{}',
  'device/Features': '{ canvas: true }',
  'device/Video': '{}',

  'animations/AnimationManager': 'class {}',
  'cameras/2d/effects/index': `Object.fromEntries(['Fade', 'Flash', 'Pan', 'RotateTo', 'Shake', 'Zoom'].map((name) => [name, ${NO_EFFECT}]))`,
  'core/DebugHeader': 'function () {}',
  'create/GenerateTexture': '{}',
  'display/mask/BitmapMask': '{}',
  'display/mask/GeometryMask': '{}',
  'fx/index': '{}',
  'gameobjects/components/FX': 'class { destroy() {} }',
  'gameobjects/components/PathFollower': '{}',
  'input/keyboard/KeyboardManager': '{}',
  'math/index': '{ RandomDataGenerator: function () {} }',
  'renderer/snapshot/CanvasSnapshot': '{}',
  'textures/CanvasTexture': '{}',
  'textures/DynamicTexture': '{}',
  'textures/parsers/index': "{ Image: require('./Image') }",
  'tweens/builders/NumberTweenBuilder': '{}',
  'tweens/builders/StaggerBuilder': '{}',
  'tweens/builders/TweenChainBuilder': '{}',
};

const trim = {
  name: 'slim-phaser-source',
  transform: {
    filter: { id: SOURCE },
    handler(code: string, id: string) {
      const standIn = LEFT_OUT[SOURCE.exec(id)?.[1]?.replaceAll('\\', '/') ?? ''];
      if (standIn) return `module.exports = ${standIn};`;
      return Object.entries(SWITCHES).reduce(
        (text, [name, on]) => text.replaceAll(`typeof ${name}`, `${on}`),
        code,
      );
    },
  },
};

/** Builds Phaser from its source with the Canvas renderer alone. A ready-made build is nearly four times the size. */
export function slimPhaser(): Plugin {
  return {
    ...trim,
    config: () => ({
      resolve: { alias: [{ find: /^phaser$/, replacement: PARTS }] },
      optimizeDeps: { rolldownOptions: { plugins: [trim] } },
    }),
  };
}
