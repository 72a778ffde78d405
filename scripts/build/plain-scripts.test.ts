import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import { expect, test } from 'vitest';
import { toPlainScript } from './plain-scripts';

const GRAPH = new Map([
  ['first.js', { imports: [], styles: ['first.css'] }],
  ['shared.js', { imports: ['first.js'], styles: ['shared.css'] }],
  ['mode.js', { imports: ['shared.js', 'first.js'], styles: ['mode.css'] }],
]);
const MODULES = {
  'first.js': 'var runs=[`×÷`],open=()=>import(`./mode.js`);export{runs as r,open as o};',
  'shared.js': 'import{r as e}from"./first.js";e.push(`shared`);var t=21;export{t};',
  'mode.js':
    'import{t}from"./shared.js";import{r}from"./first.js";r.push(`mode`);var n=t*2;export{n as default};',
};

/** A page that has run the first script. `answer` says how the network answers for a file. */
function openPage(answer = () => 'whole') {
  const asked = [];
  const runFile = (name) => runInContext(toPlainScript(name, MODULES[name], GRAPH), page);
  function append(element) {
    const name = (element.src ?? element.href).replace('https://school.example/assets/', '');
    asked.push(name);
    queueMicrotask(() => {
      if (answer(name) === 'nothing') return element.onerror({ type: 'error' });
      if (answer(name) === 'whole' && element.src) runFile(name);
      element.onload({ type: 'load' });
    });
  }
  const document = {
    currentScript: { src: 'https://school.example/assets/first.js' },
    styleSheets: [{ href: 'https://school.example/assets/first.css' }],
    createElement: () => ({ remove() {} }),
    head: { append },
  };
  const page = createContext({ document, URL });
  runInContext(readFileSync('scripts/build/chunk-loader.js', 'utf8'), page);
  runFile('first.js');
  const { r: runs, o: open } = page.chunks.run('first.js');
  return { asked, runs, open };
}

test('a chunk and all that it needs are asked for at once, and each runs once, in order', async () => {
  const { asked, runs, open } = openPage();
  const opening = [open(), open()];
  expect(asked).toEqual(['mode.js', 'shared.js', 'shared.css', 'mode.css']);
  expect(await Promise.all([...opening, open()])).toEqual(Array(3).fill({ default: 42 }));
  expect(asked).toHaveLength(4);
  expect(runs).toEqual(['×÷', 'shared', 'mode']);
});

test.each([
  ['shared.js', 'nothing'],
  ['mode.css', 'nothing'],
  ['mode.js', 'a sign-in page'],
])('where %s brings %s, nothing runs, and the next try asks for it again', async (file, trouble) => {
  let mended = false;
  const { asked, runs, open } = openPage((name) => (name === file && !mended ? trouble : 'whole'));
  await expect(open()).rejects.toThrow(`${file} could not be loaded.`);
  expect(runs).toEqual(['×÷']);
  mended = true;
  expect(await open()).toEqual({ default: 42 });
  expect(asked.slice(4)).toEqual([file]);
});

test.each([
  ['import*as all from"./first.js";', 'a form that a plain script cannot hold'],
  ['export*from"./first.js";', 'a form that a plain script cannot hold'],
  ['export let later;', 'a form that a plain script cannot hold'],
  ['import(`./elsewhere.js`)', '"elsewhere.js" is imported, but it is no chunk'],
])('the build stops at %s', (code, reason) => {
  expect(() => toPlainScript('mode.js', code, GRAPH)).toThrow(reason);
});

test('the build stops at chunks that import each other', () => {
  const graph = new Map([...GRAPH, ['first.js', { imports: ['mode.js'], styles: [] }]]);
  expect(() => toPlainScript('first.js', MODULES['first.js'], graph)).toThrow('import each other');
});
