import { expect, test } from 'vitest';
import { explainFailure } from './static-server.js';

test.each([
  [{ code: 'EADDRINUSE', port: 4173 }, 'Port 4173 is in use.'],
  [{ code: 'EACCES', port: 80 }, 'may not use port 80.'],
  [{ code: 'ENOTFOUND', hostname: 'tablet' }, '"tablet" is not a name or an address of this computer.'],
  [{ code: 'EADDRNOTAVAIL', address: '192.0.2.1' }, '"192.0.2.1" is not a name or an address'],
  [{ message: 'Something else.' }, 'Something else.'],
])('a server that cannot start names the cause: %j', (error, words) => {
  expect(explainFailure(error)).toContain(words);
});
