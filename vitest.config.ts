import { defineConfig } from 'vitest/config';

// The rules and the content keep no state, so their tests share modules instead of loading every skill again.
const PURE = 'src/{rules,content}/**/*.test.ts';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE], isolate: false } },
      { extends: true, test: { name: 'app', include: ['{src,scripts}/**/*.test.ts'], exclude: [PURE] } },
    ],
  },
});
