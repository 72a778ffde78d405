// A fake camera, which plays a film of what another page's screen showed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { launchOptions } from '../../scripts/browser.js';
import { readCode } from '../../src/platform/camera/read-code';
import { createCatcher, FRAME_MS } from '../../src/rules/camera/fountain';
import type { Child } from './child';

const [WIDTH, HEIGHT] = [640, 480];
const FILM = `.cache/camera-${process.pid}.y4m`;
const [DARK, LIGHT, WALL] = [40, 220, 128];

/** A code's squares, with its border: a line of 0 and 1 for each row. `null` is a frame that the camera loses. */
export type Shot = string[] | null;

/** Chromium opens the film anew each time that a page turns the camera on, and plays it in a loop. */
export function withFakeCamera(options = launchOptions({ light: true })) {
  const fakes = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
  return { ...options, args: [...options.args, ...fakes, `--use-file-for-fake-video-capture=${FILM}`] };
}

/** The code fills most of the picture's height, a little askew. */
function pictureOf(shot: Shot): Uint8Array {
  const picture = new Uint8Array(WIDTH * HEIGHT).fill(WALL);
  if (!shot) return picture;
  const [cos, sin] = [Math.cos(0.08), Math.sin(0.08)].map((part) => (part * shot.length) / (0.9 * HEIGHT));
  for (let at = 0; at < picture.length; at++) {
    const [x, y] = [(at % WIDTH) - WIDTH / 2, Math.floor(at / WIDTH) - HEIGHT / 2];
    const square =
      shot[Math.floor(shot.length / 2 - x * sin + y * cos)]?.[
        Math.floor(shot.length / 2 + x * cos + y * sin)
      ];
    if (square) picture[at] = square === '1' ? DARK : LIGHT;
  }
  return picture;
}

export function codeIn(shot: Shot): Uint8Array | null {
  const gray = pictureOf(shot);
  const data = new Uint8Array(3 * gray.length);
  for (let at = 0; at < data.length; at++) data[at] = gray[Math.floor(at / 3)];
  return readCode({ width: WIDTH, height: HEIGHT, data });
}

/** Puts these in front of the next camera that is turned on. */
export function showToCamera(shots: readonly Shot[]): void {
  const noColor = new Uint8Array((WIDTH * HEIGHT) / 2).fill(128);
  const heading = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F1000:${FRAME_MS} Ip A1:1 C420jpeg\n`;
  const frames = shots.flatMap((shot) => [Buffer.from('FRAME\n'), pictureOf(shot), noColor]);
  mkdirSync('.cache', { recursive: true });
  writeFileSync(FILM, Buffer.concat([Buffer.from(heading), ...frames]));
}

/** The next `count` codes on the screen, and the time at which each was drawn. */
export function filmScreen(sender: Child, count: number): Promise<{ shot: string[]; at: number }[]> {
  return sender.find('stream').evaluate(async (canvas: HTMLCanvasElement, count) => {
    const [context, film] = [canvas.getContext('2d'), []];
    await new Promise((done) => {
      context.putImageData = (...drawn) => {
        CanvasRenderingContext2D.prototype.putImageData.apply(context, drawn);
        if (film.push({ picture: drawn[0], at: performance.now() }) === count)
          done(delete context.putImageData);
      };
    });
    return film.map(({ picture: { width, data }, at }) => {
      const row = (y: number) =>
        Array.from({ length: width }, (_, x) => Number(data[4 * (y * width + x)] === 0)).join('');
      return { shot: Array.from({ length: width }, (_, y) => row(y)), at };
    });
  }, count);
}

/** Films the screen for just long enough to hold a stream whole. */
export async function filmStream(sender: Child): Promise<Shot[]> {
  const [shots, catchFrame] = [[], createCatcher()];
  for (;;) {
    for (const { shot } of await filmScreen(sender, 4)) {
      shots.push(shot);
      if (catchFrame(codeIn(shot) ?? new Uint8Array())?.whole) return shots;
    }
  }
}

/** The one still code on the screen, as it is drawn. */
export async function filmCode(sender: Child): Promise<Shot[]> {
  const code = sender.page.locator('dialog').getByTestId('qr-code');
  const size = Number((await code.getAttribute('viewBox')).split(' ')[2]);
  const path = await code.locator('path').getAttribute('d');
  const row = (y: number) =>
    Array.from({ length: size }, (_, x) => Number(path.includes(`M${x} ${y}h`))).join('');
  return [Array.from({ length: size }, (_, y) => row(y))];
}
