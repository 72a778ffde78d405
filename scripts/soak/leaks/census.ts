import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { CDPSession } from '@playwright/test';

export const NODES = 'DOM nodes';
const objectGroup = 'census';
/** Longer than a tune takes to fade. */
const SETTLE_MS = 800;
const MOST_TRIES = 10;

/** A name, a prototype, and what to count among all the objects that inherit from it. Phaser sets its own global. */
const COUNTS = [
  ['Canvases', 'HTMLCanvasElement.prototype', 'all.length'],
  ['Canvas pixels', 'HTMLCanvasElement.prototype', 'sum(({ width, height }) => width * height)'],
  ['Images', 'HTMLImageElement.prototype', 'all.length'],
  ['Bitmaps', 'ImageBitmap.prototype', 'all.length'],
  ['Sound buffers', 'AudioBuffer.prototype', 'all.length'],
  ['Phaser textures', 'Phaser.Game.prototype', 'sum(({ textures }) => Object.keys(textures.list).length)'],
  ['Phaser scenes', 'Phaser.Scene.prototype', 'sum((scene) => (scene.sys ? 1 : 0))'],
  [
    'Phaser listeners',
    'Object.getPrototypeOf(Phaser.Events.EventEmitter.prototype)',
    'sum(({ _events = {} }) => Object.values(_events).flat().length)',
  ],
] as const;

async function count(devtools: CDPSession, prototype: string, expression: string): Promise<number> {
  const found = await devtools.send('Runtime.evaluate', { expression: prototype, objectGroup });
  if (found.exceptionDetails || !found.result.objectId) throw new Error(`The page has no ${prototype}.`);
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: found.result.objectId,
    objectGroup,
  });
  const { result } = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () {
      const all = this, sum = (of) => all.reduce((total, one) => total + of(one), 0);
      return ${expression};
    }`,
    objectGroup,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  if (typeof result.value !== 'number') throw new Error(`Counting failed: ${result.description}`);
  return result.value;
}

/**
 * The nodes in the page, and the removed ones that script has touched and still holds. The browser's own total adds
 * the insides of every SVG image in its cache, which comes and goes by hundreds of nodes.
 */
export async function countNodes(devtools: CDPSession): Promise<number> {
  const expression = `document.evaluate('count(//node())', document).numberValue`;
  const { result } = await devtools.send('Runtime.evaluate', { expression });
  await devtools.send('DOM.enable');
  const { detachedNodes } = await devtools.send('DOM.getDetachedDomNodes');
  await devtools.send('DOM.disable');
  // Chromium keeps one parsed copy of each icon's markup. An icon that the game held would lie in its wrapper.
  const held = detachedNodes.filter(({ treeNode }) => !treeNode.attributes?.includes('xmlns'));
  return held.reduce((total, { retainedNodeIds }) => total + retainedNodeIds.length, result.value);
}

/** Waits until two counts agree, because a tune may still be being made or fading. */
async function settle(devtools: CDPSession): Promise<void> {
  for (let tries = 0, earlier; tries < MOST_TRIES; tries++) {
    await devtools.send('HeapProfiler.collectGarbage');
    const counters = await devtools.send('Memory.getDOMCounters');
    if (isDeepStrictEqual(counters, earlier)) return;
    earlier = counters;
    await sleep(SETTLE_MS);
  }
}

/** How much of each thing is alive, whether or not it is in the document. */
export async function census(devtools: CDPSession): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  await settle(devtools);
  for (const [name, prototype, expression] of COUNTS)
    counts.set(name, await count(devtools, prototype, expression));
  const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return counts.set('DOM listeners', jsEventListeners).set(NODES, await countNodes(devtools));
}
