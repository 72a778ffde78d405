import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves a folder, and resolves once it is listening.
 * @param {{ folder: string, port: number, host: string, base?: string }} options `base` is the path it is served under.
 * @returns {Promise<import('node:http').Server>}
 */
export function serveFolder({ folder, port, host, base = '/' }) {
  const files = sirv(folder, { dev: true, etag: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, host, () => resolve(server));
  });
}
