import { defineConfig } from 'vitest/config';
import { catalogs } from './scripts/build/catalogs.js';
import { messageMacros } from './scripts/build/message-macros.js';

// These keep no state, so their tests share modules instead of loading every skill again.
const PURE = [
  'src/{rules,content,stage,storage/class-lists,storage/files,storage/packs,ui/questions}/**/*.test.ts',
  'src/storage/{csv,format,record}.test.ts',
  'scripts/**/*.test.ts',
];

export default defineConfig({
  plugins: [messageMacros(), catalogs()],
  test: {
    // These only end a test that hangs. The machine may be busy with the browser tests.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    chaiConfig: { truncateThreshold: 600 },
    maxWorkers: '100%',
    pool: 'threads',
    projects: [
      { extends: true, test: { name: 'pure', include: PURE, isolate: false } },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['src/**/*.test.ts'],
          exclude: PURE,
          setupFiles: 'src/app/files/testing/worker.ts',
        },
      },
    ],
  },
});
