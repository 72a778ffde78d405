import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { until, WINDOW, type Driver, type Engine } from './driver';
import { watchedBuild, watchedFaults } from './page-watch';

const PATIENCE_MS = 60_000;
const KEYS = { ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit's WebDriver on a virtual screen. */
async function startWebDriver() {
  const port = await freePort();
  // A process group of its own, so that the screen and the browser end with it.
  const group = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const stop = () => {
    process.off('exit', stop);
    if (group.pid && group.exitCode === null) process.kill(-group.pid);
  };
  process.on('exit', stop);
  // Where the browser never starts, nothing calls `stop`, and the command must still end.
  group.unref();

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await until('WebKitWebDriver to start', () => send('GET', '/status').catch(() => null));
  return { send, stop };
}

/** WebKitGTK, over classic WebDriver. */
export const webkit: Engine = {
  needs: { 'webkit2gtk-driver': ['WebKitWebDriver'], xvfb: ['xvfb-run'], xauth: ['xauth'] },
  build: watchedBuild,

  async launch(proxy) {
    const { send, stop } = await startWebDriver();
    const alwaysMatch = {
      proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
    };
    const { sessionId, capabilities } = await send('POST', '/session', { capabilities: { alwaysMatch } });
    const session = `/session/${sessionId}`;
    const act = (type: 'key' | 'pointer', actions: object[]) =>
      send('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });
    const stroke = (value: string, duration = 0) => [
      { type: 'keyDown', value },
      { type: 'pause', duration },
      { type: 'keyUp', value },
    ];
    const evaluate: Driver['evaluate'] = (work, argument) =>
      send('POST', `${session}/execute/sync`, { script: `return (${work})(arguments[0])`, args: [argument] });

    const toolbar = await evaluate(() => outerHeight - innerHeight);
    await send('POST', `${session}/window/rect`, { ...WINDOW, height: WINDOW.height + toolbar });

    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      faults: () => watchedFaults(evaluate),
      open: (url) => send('POST', `${session}/url`, { url }),
      evaluate,
      click: ({ x, y }) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      type: (text) =>
        act(
          'key',
          [...text].flatMap((letter) => stroke(letter)),
        ),
      hold: (key, ms) => act('key', stroke(KEYS[key], ms)),
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      quit: () => send('DELETE', session).finally(stop),
    };
  },
};
