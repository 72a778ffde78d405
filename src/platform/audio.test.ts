import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { allowSound, audioContext, wakeAudioOnInput } from './audio';

class FakeContext {
  state = 'suspended';
  resume = async () => void (this.state = 'running');
  suspend = async () => void (this.state = 'suspended');
}

let page;
const happens = (type) => page.dispatchEvent(new Event(type));

beforeEach(() => {
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('AudioContext', FakeContext);
  audioContext.value = null;
  allowSound(true);
  wakeAudioOnInput();
});
afterEach(() => vi.unstubAllGlobals());

test.each(['touchend', 'click', 'keyup'])(
  'sound starts on a %s, and again after iOS has stopped it',
  (type) => {
    expect(audioContext.value).toBeNull();
    happens(type);
    const context = audioContext.value;
    expect(context.state).toBe('running');

    context.state = 'interrupted';
    happens(type);
    expect(audioContext.value).toBe(context);
    expect(context.state).toBe('running');
  },
);

test('a tap does not undo mute', () => {
  happens('touchend');
  allowSound(false);
  happens('touchend');
  expect(audioContext.value.state).toBe('suspended');
});
