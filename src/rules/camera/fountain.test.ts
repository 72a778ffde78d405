import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleSize } from '../../testing/sample-size';
import { createRandom } from '../random';
import { createCatcher, frameOf, LONGEST_STREAM_BYTES, MOST_STREAMS } from './fountain';

function someBytes(length, seed) {
  const random = createRandom(seed);
  return Uint8Array.from({ length }, () => random.int(0, 255));
}

test('streams that are mixed, joined midway, lost, repeated and reordered each come whole', () => {
  const lengths = fc.array(fc.integer({ min: 3, max: 24_000 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(lengths, fc.nat(), (sizes, seed) => {
    const random = createRandom(seed);
    const streams = sizes.map((length, at) => someBytes(length, seed + at));
    const frames = streams.flatMap((stream) => {
      const from = random.int(0, 70_000);
      const sent = Array.from({ length: Math.ceil(stream.length / 300) + 40 }, (_, at) =>
        frameOf(stream, from + at),
      );
      return sent.flatMap((frame) => Array(random.pick([0, 1, 1, 2, 3])).fill(frame));
    });
    const wholes = random
      .shuffle(frames)
      .map(createCatcher())
      .flatMap((caught) => (caught.whole ? [caught.whole.join()] : []));
    expect(new Set(wholes)).toEqual(new Set(streams.map((stream) => stream.join())));
  });
  fc.assert(property, { seed: 20, numRuns: sampleSize(8, 500) });
});

test('a stream takes about two frames more than it has blocks, also past 32 blocks', () => {
  const stream = someBytes(60 * 709, 1);
  const needed = [0, 100, 200, 300, 400].map((from) => {
    const catchFrame = createCatcher();
    let count = 1;
    while (!catchFrame(frameOf(stream, from + count)).whole) count++;
    return count;
  });
  expect(needed.reduce((sum, count) => sum + count) / needed.length).toBeLessThan(64);
});

test('other codes, and streams that claim to be empty or too long, are passed over', () => {
  const frame = frameOf(someBytes(20_000, 1), 0);
  const claiming = (length) => frame.map((byte, at) => [length >> 16, length >> 8, length][at - 4] ?? byte);
  const others = [
    new TextEncoder().encode('https://school.example'),
    frame.slice(1),
    claiming(0),
    claiming(LONGEST_STREAM_BYTES + 1),
  ];
  expect(others.map(createCatcher())).toEqual([null, null, null, null]);
  expect(createCatcher()(claiming(LONGEST_STREAM_BYTES))).not.toBeNull();
});

test('only so many streams are kept, and the one seen longest ago goes', () => {
  const streams = Array.from({ length: MOST_STREAMS + 1 }, (_, at) => someBytes(5110, at));
  const catchFrame = createCatcher();
  for (const stream of streams) catchFrame(frameOf(stream, 0));
  expect([streams[1], streams[0]].map((stream) => catchFrame(frameOf(stream, 1)).share)).toEqual([0.2, 0.1]);
});
