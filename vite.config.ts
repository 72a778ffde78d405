import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { CHUNKS } from './scripts/build/chunks.ts';
import { contentSecurityPolicy } from './scripts/build/content-security-policy.ts';
import { plainScripts } from './scripts/build/plain-scripts.ts';
import { slimPhaser } from './scripts/build/slim-phaser.ts';
import { spriteSheets } from './scripts/build/sprite-sheets.ts';

const readJson = <T>(file: string) => JSON.parse(readFileSync(file, 'utf8')) as T;

export default defineConfig({
  base: './',
  define: { __VERSION__: JSON.stringify(readJson<{ version: string }>('package.json').version) },
  build: {
    target: ['safari15.4', 'chrome98', 'firefox98'],
    assetsInlineLimit: 0,

    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  plugins: [
    slimPhaser(),
    plainScripts(),
    spriteSheets(),
    contentSecurityPolicy(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: readJson<Partial<ManifestOptions>>('manifest.webmanifest'),
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
