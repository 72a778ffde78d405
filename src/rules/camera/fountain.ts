// Bytes as an endless stream of frames, of which any will do: a few more frames than there are blocks give the whole.
// Each frame is the XOR of a seeded random half of the blocks, and the receiver solves for them by elimination.
import { createRandom } from '../random';

/** No code is held for less, which keeps the screen within three flashes a second. */
export const FRAME_MS = 167;

const MARK = 0xcb;
/** The mark, the stream's name (3), its length (3) and the frame's seed (2). */
const HEAD_BYTES = 9;
export const LONGEST_STREAM_BYTES = 700_000;
/** Of those that are partly in. The one that was seen longest ago makes room. */
export const MOST_STREAMS = 16;

/** What QR codes of versions 15 and 18 hold with low correction. The coarser reads from further away. */
const frameBytes = (length: number) => (length <= 15_000 ? 520 : 718);
const blockBytes = (length: number) => frameBytes(length) - HEAD_BYTES;
const blocksIn = (length: number) => Math.ceil(length / blockBytes(length));

const blockIn = (bytes: Uint8Array, block: number, size: number) =>
  bytes.subarray(block * size, (block + 1) * size);

/** About how long a stream takes where a fifth of its frames are lost. */
export const secondsFor = (length: number) => Math.ceil(((blocksIn(length) + 2) * 1.25 * FRAME_MS) / 1000);

/** 1 for each block that is in the frame. One always is, so that no frame is empty. */
function blocksOf(seed: number, count: number): Uint8Array {
  const random = createRandom(seed);
  const sure = random.int(0, count - 1);
  return Uint8Array.from({ length: count }, (_, block) => Number(random.chance(0.5) || block === sure));
}

function xorInto(target: Uint8Array, source: Uint8Array): void {
  for (let at = 0; at < source.length; at++) target[at] = (target[at] ?? 0) ^ (source[at] ?? 0);
}

/** A stream is named by its first three bytes, so they should be random. */
export function frameOf(stream: Uint8Array, index: number): Uint8Array {
  const { length } = stream;
  const frame = new Uint8Array(frameBytes(length));
  frame.set([MARK, ...stream.subarray(0, 3), length >> 16, length >> 8, length, index >> 8, index]);
  const sum = frame.subarray(HEAD_BYTES);
  blocksOf(index & 0xffff, blocksIn(length)).forEach((isIn, block) => {
    if (isIn) xorInto(sum, blockIn(stream, block, sum.length));
  });
  return frame;
}

class Equations {
  private readonly count: number;
  /** By its first block: which blocks a row holds, and then their XOR. */
  private readonly rows = new Map<number, Uint8Array>();

  constructor(private readonly length: number) {
    this.count = blocksIn(length);
  }

  get share(): number {
    return this.rows.size / this.count;
  }

  add(seed: number, sum: Uint8Array): void {
    const row = Uint8Array.from([...blocksOf(seed, this.count), ...sum]);
    for (let block = 0; block < this.count; block++) {
      if (!row[block]) continue;
      const known = this.rows.get(block);
      if (!known) return void this.rows.set(block, row);
      xorInto(row, known);
    }
  }

  solve(): Uint8Array<ArrayBuffer> {
    const size = blockBytes(this.length);
    const bytes = new Uint8Array(this.count * size);
    const blockAt = (block: number) => blockIn(bytes, block, size);
    for (const [block, row] of [...this.rows].sort(([a], [b]) => b - a)) {
      blockAt(block).set(row.subarray(this.count));
      for (let later = block + 1; later < this.count; later++)
        if (row[later]) xorInto(blockAt(block), blockAt(later));
    }
    return bytes.slice(0, this.length);
  }
}

export interface Caught {
  /** Tells one stream from another. */
  name: string;
  /** How much of it is in, from 0 to 1. */
  share: number;
  /** Once all is in. The next frame of that stream begins it again. */
  whole?: Uint8Array<ArrayBuffer>;
}

/** Gives a function that takes each code that a camera reads, from any number of streams. Other codes give `null`. */
export function createCatcher(): (frame: Uint8Array) => Caught | null {
  const streams = new Map<string, Equations>();
  return (frame) => {
    const numberIn = (from: number, to: number) =>
      frame.slice(from, to).reduce((sum, byte) => sum * 256 + byte, 0);
    const length = numberIn(4, 7);
    if (
      frame.length !== frameBytes(length) ||
      frame[0] !== MARK ||
      length === 0 ||
      length > LONGEST_STREAM_BYTES
    )
      return null;

    const name = String(numberIn(1, 7));
    const equations = streams.get(name) ?? new Equations(length);
    streams.delete(name);
    equations.add(numberIn(7, HEAD_BYTES), frame.subarray(HEAD_BYTES));
    const { share } = equations;
    if (share === 1) return { name, share, whole: equations.solve() };
    streams.set(name, equations);
    for (const stale of [...streams.keys()].slice(0, -MOST_STREAMS)) streams.delete(stale);
    return { name, share };
  };
}
