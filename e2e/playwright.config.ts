import { defineConfig } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';

export default defineConfig({
  outputDir: '../.cache/browser-tests',
  timeout: 120_000,
  expect: { timeout: 10_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
    screenshot: 'only-on-failure',
  },
});
