import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { update } from '../../platform/service-worker';
import { screen } from '../navigation/navigation';
import { enterWhenLoaded } from './enter-when-loaded';
import { updateAtSafeMoments } from './reloads';

vi.mock('../../platform/service-worker', () => ({ update: signal('none') }));
vi.mock('../../platform/input-kind', () => ({}));

const settled = () => new Promise((resolve) => setTimeout(resolve));

afterEach(() => vi.unstubAllGlobals());

test('an update does not swallow a press whose screen is still loading', async () => {
  const reload = vi.fn();
  vi.stubGlobal('location', { reload });
  updateAtSafeMoments();
  let arrive;
  enterWhenLoaded(new Promise((resolve) => (arrive = resolve)), () => (screen.value = 'teacher'));
  update.value = 'active';
  await settled();
  arrive();
  await settled();
  expect([screen.value, reload.mock.calls.length]).toEqual(['teacher', 0]);

  screen.value = 'players';
  await settled();
  expect(reload).toHaveBeenCalledOnce();
});
