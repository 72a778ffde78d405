import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SharedVoice } from './voice';

const speech = vi.hoisted(() => ({ lines: [] }));
vi.mock('../../platform/speech', () => ({
  sayAloud(lines) {
    speech.lines = lines;
    return () => (speech.lines = []);
  },
}));

const heard = () => speech.lines.map(({ words }) => words).join(' ');
const reading = (seat, ...sentences) => ({ seat, sentences, language: 'en' });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a child’s question waits until the partner’s has been read to its end', async () => {
  const voice = new SharedVoice();
  voice.read(reading(0, 'One.', 'Two.'));
  voice.read(reading(1, 'Old.'));
  voice.read(reading(1, 'New.'));
  expect(heard()).toBe('One. Two.');
  speech.lines.at(-1).onHeard(false);
  await vi.advanceTimersByTimeAsync(0);
  expect(heard()).toBe('New.');
});

test('a quick child cannot keep the voice', () => {
  const voice = new SharedVoice();
  const answered = voice.read(reading(0, 'First.'));
  voice.read(reading(1, 'Partner.'));
  answered();
  voice.read(reading(0, 'Second.'));
  expect(heard()).toBe('Partner.');
});

test('a voice that never reports its end gives way', () => {
  const voice = new SharedVoice();
  voice.read(reading(0, 'First.'));
  voice.read(reading(1, 'Partner.'));
  vi.advanceTimersToNextTimer();
  expect(heard()).toBe('Partner.');
});
