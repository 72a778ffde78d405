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

/** Why a server could not start, in words for whoever ran it. */
export function explainFailure({ code, port, address, hostname, message }) {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port or PORT.`;
  if (code === 'EACCES') return `This account may not use port ${port}. Choose one above 1023.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code))
    return `"${hostname ?? address}" is not a name or an address of this computer.`;
  return message;
}
