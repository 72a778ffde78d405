import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

test('the browser is asked to keep storage, and may refuse or have no way to be asked', async () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('document', {});
  const { askToKeepStorage } = await import('./page');
  const persist = vi.fn(() => Promise.reject(new Error('No.')));
  for (const storage of [{ persist }, {}, undefined]) {
    vi.stubGlobal('navigator', { storage });
    askToKeepStorage();
  }
  expect(persist).toHaveBeenCalledOnce();
});
