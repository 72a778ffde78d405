import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A proxy that passes nothing on, so that a browser's own services cannot reach the network. */
export async function startDeadEnd(): Promise<{ address: string; stop(): void }> {
  const server = createServer((_request, response) => response.writeHead(403).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
