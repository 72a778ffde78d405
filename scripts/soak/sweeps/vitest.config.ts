import { mergeConfig } from 'vite';
import config from '../../../vitest.config.ts';

export default mergeConfig(config, {
  test: { setupFiles: ['scripts/soak/sweeps/more-runs.ts'], testTimeout: 0, maxWorkers: 1 },
});
