import { encodeQR } from 'qr';

/** Scanners need this many blank squares all around. */
export const QUIET_ZONE = 4;

/** Any bytes as a QR code, with one pixel to a square. */
export function codePicture(bytes: Uint8Array) {
  const squares = encodeQR('', 'raw', {
    ecc: 'low',
    encoding: 'byte',
    border: QUIET_ZONE,
    textEncoder: () => bytes,
  });
  const pixels = Uint32Array.from(squares.flat(), (dark) => (dark ? 0xff000000 : 0xffffffff));
  return { width: squares.length, height: squares.length, data: new Uint8ClampedArray(pixels.buffer) };
}
