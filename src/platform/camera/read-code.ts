import { decodeQR, type Image } from 'qr/decode.js';

/** The bytes of a QR code in the picture, or `null`. */
export function readCode(picture: Image): Uint8Array | null {
  try {
    const text = decodeQR(picture, { textDecoder: (bytes) => String.fromCharCode(...bytes) });
    return Uint8Array.from(text, (char) => char.charCodeAt(0));
  } catch {
    return null;
  }
}
