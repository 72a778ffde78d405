import { defineConfig } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';

export default defineConfig({
  outputDir: '../.cache/browser-tests',
  timeout: 300_000,
  expect: { timeout: 10_000 },
  fullyParallel: true,
  // Twice the cores of a small machine, because a test spends most of its time waiting for the game.
  workers: 4,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: launchOptions({ light: true }),
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
    // Animations cost more than the rest of a menu's test. The soak's samples have them on.
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
  },
  // There are no projects, because each would start its own workers and browsers.
});
