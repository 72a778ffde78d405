// Text that only a class's devices can read, and that nobody else can make or alter.
import { hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import { LARGEST_BACKUP_BYTES } from '../backup/limits';
import { Unreadable } from '../format';

type Bytes = Uint8Array<ArrayBuffer>;

const NONCE_BYTES = 12;
/** The text's length comes before it, so that no more room is ever made than a backup may take. */
const LENGTH_BYTES = 4;

const keyOf = (secret: string) =>
  crypto.subtle.importKey('raw', hexToBytes(secret) as Bytes, 'AES-GCM', false, ['encrypt', 'decrypt']);

export async function seal(text: string, secret: string): Promise<Bytes> {
  const bytes = new TextEncoder().encode(text);
  const plain = new Uint8Array([...new Uint8Array(LENGTH_BYTES), ...deflateSync(bytes, { level: 9 })]);
  new DataView(plain.buffer).setUint32(0, bytes.length);
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await keyOf(secret), plain);
  return new Uint8Array([...iv, ...new Uint8Array(sealed)]);
}

export class TooLarge extends Error {}

/** `null` where it was sealed with another secret, or has been altered. It throws where the contents are bad. */
export async function unseal(sealed: Bytes, secret: string): Promise<string | null> {
  const iv = sealed.subarray(0, NONCE_BYTES);
  const plain = await crypto.subtle
    .decrypt({ name: 'AES-GCM', iv }, await keyOf(secret), sealed.subarray(NONCE_BYTES))
    .catch(() => null);
  if (!plain) return null;
  const length = new DataView(plain).getUint32(0);
  if (length > LARGEST_BACKUP_BYTES) throw new TooLarge();
  const bytes = inflateSync(new Uint8Array(plain, LENGTH_BYTES), { out: new Uint8Array(length) });
  if (bytes.length !== length) throw new Unreadable('damaged');
  return new TextDecoder().decode(bytes);
}
