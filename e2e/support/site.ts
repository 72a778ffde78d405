import type { AddressInfo } from 'node:net';
import { serveFolder } from '../../scripts/static-server.js';

const BASE = '/class-4/games/mimi/';

export interface Site {
  url: string;
  stop(): Promise<void>;
}

/** Serves a build under a sub-path, as a school's web server would. */
export async function startSite(folder = 'dist'): Promise<Site> {
  const server = await serveFolder({ folder, port: 0, host: '127.0.0.1', base: BASE });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
