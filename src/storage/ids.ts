const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** 80 random bits, unique across devices. `randomUUID` would be missing on plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => ALPHABET[byte % 32]).join('');
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
