import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { minifySync, parseSync, type Plugin } from 'vite';

const LOADER = readFileSync(new URL('chunk-loader.js', import.meta.url), 'utf8');
/** A module is always read as UTF-8. A plain script needs this mark to overrule a server that says otherwise. */
const UTF_8 = '\uFEFF';

const quoted = (file: string) => JSON.stringify(posix.basename(file));

/** Every file that `file` imports, at any remove. */
function needsOf(file: string, imports: ReadonlyMap<string, readonly string[]>): string[] {
  const needs = new Set(imports.get(posix.basename(file)));
  for (const need of needs) for (const more of imports.get(need) ?? []) needs.add(more);
  if (needs.has(posix.basename(file))) throw new Error(`${file} imports itself, through other chunks.`);
  return [...needs];
}

/**
 * A bundled module as a call to the loader. `imports` gives each chunk's plain imports, by file name.
 * Exports are copied once, when a chunk has run, so one that is assigned later would go stale. ESLint forbids those.
 */
export function toPlainScript(
  file: string,
  code: string,
  imports: ReadonlyMap<string, readonly string[]>,
): string {
  const { program, module } = parseSync(file, code);
  const textOf = ({ start, end }: { start: number; end: number }) => code.slice(start, end);
  const edits: { start: number; end: number; text: string }[] = [];
  const links: string[] = [];
  const exports: string[] = [];

  for (const node of program.body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    if (node.type === 'ImportDeclaration') {
      const names = node.specifiers.map((part) => {
        if (part.type !== 'ImportSpecifier') throw new Error(`${file} has an unknown form: ${textOf(node)}`);
        return `${textOf(part.imported)}:${part.local.name}`;
      });
      links.push(`const{${names.join()}}=chunks.run(${quoted(node.source.value)});`);
    } else if (node.type === 'ExportNamedDeclaration' && !node.declaration && !node.source) {
      exports.push(...node.specifiers.map((part) => `${textOf(part.exported)}:${textOf(part.local)}`));
    } else throw new Error(`${file} has an unknown form: ${textOf(node).slice(0, 80)}`);
    edits.push({ start: node.start, end: node.end, text: '' });
  }
  for (const { start, end, moduleRequest } of module.dynamicImports) {
    const wanted = textOf(moduleRequest).slice(1, -1);
    if (!imports.has(posix.basename(wanted)))
      throw new Error(`${file} imports ${wanted}, which is no chunk.`);
    const files = [wanted, ...needsOf(wanted, imports)];
    edits.push({ start, end, text: `chunks.load(${files.map(quoted).join()})` });
  }
  for (const { start, end } of module.importMetas) edits.push({ start, end, text: '({url:chunkUrl})' });

  const body = edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
  return `chunks.define(${quoted(file)},(function(chunkUrl){"use strict";${links.join('')}${body}\nreturn{${exports.join()}}}));`;
}

/**
 * Ships the chunks as plain scripts. Chrome compiles those whole as the service worker stores them. A module it
 * compiles again at every start, a function at a time.
 */
export function plainScripts(): Plugin {
  return {
    name: 'plain-scripts',
    apply: 'build',
    // Vite still loads each chunk's styles, and the loader fetches its scripts.
    config: () => ({ build: { modulePreload: false } }),
    // Tablets keep a file for as long as its name stays the same, so the name has to follow these two as well.
    augmentChunkHash: () => LOADER + readFileSync(fileURLToPath(import.meta.url), 'utf8'),
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('type="module" crossorigin', 'defer'),
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const imports = new Map(
          chunks.map((chunk) => [
            posix.basename(chunk.fileName),
            chunk.imports.map((file) => posix.basename(file)),
          ]),
        );
        const page = bundle['index.html'];
        const [first, ...more] = chunks.filter(
          ({ fileName }) => page?.type === 'asset' && String(page.source).includes(fileName),
        );
        if (!first || more.length > 0) throw new Error('The page must start from exactly one script.');
        for (const chunk of chunks) {
          const { fileName, code } = chunk;
          const script = toPlainScript(fileName, code, imports);
          const files = [fileName, ...needsOf(fileName, imports)];
          chunk.code =
            chunk === first
              ? `${UTF_8}${minifySync('loader.js', LOADER).code}${script}chunks.load(${files.map(quoted).join()});`
              : UTF_8 + script;
        }
      },
    },
  };
}
