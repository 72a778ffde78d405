import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { minifySync, parseSync, type Plugin } from 'vite';

const textAt = (file: string) => readFileSync(new URL(file, import.meta.url), 'utf8');
const LOADER = textAt('chunk-loader.js');
/** A module is always read as UTF-8. A plain script needs this mark to overrule a server that says otherwise. */
const UTF_8 = '\uFEFF';
/** Chrome then compiles a script on another thread as it downloads, and not a function at a time as it runs. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n';

/** Vite wraps each `import()` in this helper. Its own would hold a script back until the styles had come. */
const HELPER = `export const __vitePreload = (load) =>
  load().catch((error) => {
    dispatchEvent(new Event('vite:preloadError'));
    throw error;
  });`;

/** What each chunk imports and its style sheets, all by file name. */
export type Graph = ReadonlyMap<string, { imports: readonly string[]; styles: readonly string[] }>;

const nameOf = (file: string) => posix.basename(file);
const quoted = (file: string) => JSON.stringify(nameOf(file));

/** Every file that a chunk needs, at any remove. Its own styles come last, so that they win. */
function needsOf(name: string, graph: Graph, importers: readonly string[] = []): string[] {
  const chunk = graph.get(name);
  if (!chunk) throw new Error(`"${name}" is imported, but it is no chunk.`);
  if (importers.includes(name)) throw new Error(`These chunks import each other: ${importers.join(', ')}.`);
  const imported = chunk.imports.flatMap((need) => [need, ...needsOf(need, graph, [...importers, name])]);
  return [...new Set([...imported, ...chunk.styles])];
}

/**
 * A bundled module as a call to the loader. Exports are copied once, when a chunk has run, so one that is assigned
 * later would go stale. ESLint forbids those.
 */
export function toPlainScript(file: string, code: string, graph: Graph): string {
  const { program, module } = parseSync(file, code);
  const textOf = ({ start, end }: { start: number; end: number }) => code.slice(start, end);
  const unknown = (node: { start: number; end: number }) =>
    new Error(`${file} has a form that a plain script cannot hold: ${textOf(node).slice(0, 80)}`);
  const edits: { start: number; end: number; text: string }[] = [];
  const links: string[] = [];
  const exports: string[] = [];

  for (const node of program.body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    if (node.type === 'ImportDeclaration') {
      const names = node.specifiers.map((part) => {
        if (part.type !== 'ImportSpecifier') throw unknown(node);
        return `${textOf(part.imported)}:${part.local.name}`;
      });
      links.push(`const{${names.join()}}=chunks.run(${quoted(node.source.value)});`);
    } else if (node.type === 'ExportNamedDeclaration' && !node.declaration && !node.source) {
      exports.push(...node.specifiers.map((part) => `${textOf(part.exported)}:${textOf(part.local)}`));
    } else throw unknown(node);
    edits.push({ start: node.start, end: node.end, text: '' });
  }
  for (const { start, end, moduleRequest } of module.dynamicImports) {
    const wanted = nameOf(textOf(moduleRequest).slice(1, -1));
    edits.push({
      start,
      end,
      text: `chunks.load(${[wanted, ...needsOf(wanted, graph)].map(quoted).join()})`,
    });
  }
  // Only the helper is given `import.meta.url`, and it does without.
  for (const { start, end } of module.importMetas) edits.push({ start, end, text: '({})' });

  const body = edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
  return `chunks.define(${quoted(file)},(function(){"use strict";${links.join('')}${body}\nreturn{${exports.join()}}}));`;
}

/**
 * Ships the chunks as plain scripts. Chrome compiles those whole as the service worker stores them, while it compiles
 * a module's functions again at every start.
 */
export function plainScripts(): Plugin {
  return {
    name: 'plain-scripts',
    apply: 'build',
    config: () => ({ build: { modulePreload: false } }),
    load: { order: 'pre', filter: { id: /vite\/preload-helper/ }, handler: () => HELPER },
    // Tablets keep a file for as long as its name stays the same, so the name has to follow these two files as well.
    augmentChunkHash: () => LOADER + textAt('plain-scripts.ts'),
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('type="module" crossorigin', 'defer'),
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const graph: Graph = new Map(
          chunks.map(({ fileName, imports, viteMetadata }) => [
            nameOf(fileName),
            { imports: imports.map(nameOf), styles: [...(viteMetadata?.importedCss ?? [])].map(nameOf) },
          ]),
        );
        const page = bundle['index.html'];
        const [first, ...more] = chunks.filter(
          ({ fileName }) => page?.type === 'asset' && String(page.source).includes(fileName),
        );
        if (!first || more.length > 0) throw new Error('The page must start from exactly one script.');

        for (const chunk of chunks) chunk.code = toPlainScript(chunk.fileName, chunk.code, graph);
        // The bundler's helpers are too small to be worth a request.
        const helpers = chunks.find(({ name }) => name === 'rolldown-runtime');
        if (helpers) Reflect.deleteProperty(bundle, helpers.fileName);
        const loader = minifySync('loader.js', LOADER).code + (helpers?.code ?? '');
        first.code = `${COMPILE_AT_ONCE}${loader}${first.code}chunks.run(${quoted(first.fileName)});`;
        for (const chunk of chunks) if (chunk !== helpers) chunk.code = UTF_8 + chunk.code;
      },
    },
  };
}
