import { expect, test } from 'vitest';
import { emptyDevice } from './testing/fresh-database';
import { write } from './database';

test('a write waits for the disk', async () => {
  emptyDevice();
  expect(await write(async ({ durability }) => durability)).toBe('strict');
});
