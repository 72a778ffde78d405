import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { CHUNKS } from './scripts/build/chunks.ts';
import { contentSecurityPolicy } from './scripts/build/content-security-policy.ts';
import { spriteSheets } from './scripts/build/sprite-sheets.ts';

const readJson = <T>(file: string) => JSON.parse(readFileSync(file, 'utf8')) as T;

export default defineConfig({
  base: './',
  define: { __VERSION__: JSON.stringify(readJson<{ version: string }>('package.json').version) },
  // The smallest ready-made Phaser build that has everything the game uses.
  resolve: { alias: [{ find: /^phaser$/, replacement: 'phaser/dist/phaser-arcade-physics.js' }] },
  build: {
    target: ['safari15.4', 'chrome98', 'firefox98'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1300,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  plugins: [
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
