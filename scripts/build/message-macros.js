import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { compileMessage } from './compile-message.js';

/** Babel takes seconds over all the skills, and the build, the tests and each command would ask it again. */
const CACHE = 'node_modules/.cache/message-macros';

const TOOLS = [
  'node_modules/@babel/core/package.json',
  'node_modules/@lingui/babel-plugin-lingui-macro/package.json',
  'scripts/build/message-macros.js',
];

const MACRO_OPTIONS = {
  // `Message` says why the English stays.
  stripMessageField: false,
  linguiConfig: {
    macro: { corePackage: ['@lingui/core/macro'], jsxPackage: [] },
    runtimeConfigModule: { i18n: ['/src/app/language/words.ts', 'i18n'], Trans: [], useLingui: [] },
  },
};

/** A Babel plugin that follows Lingui's, compiles the English in each descriptor, and drops an id that says no more. */
function compileEnglish({ types }) {
  const ObjectExpression = ({ node }) => {
    if (!node.leadingComments?.some(({ value }) => value.includes('i18n'))) return;
    const [id, message] = ['id', 'message'].map((name) =>
      node.properties.find(({ key }) => key.name === name),
    );
    if (id.value.value === generateMessageId(message.value.value))
      node.properties = node.properties.filter((property) => property !== id);
    else id.key = types.identifier('key');
    message.value = types.valueToNode(compileMessage(message.value.value));
  };
  return { visitor: { Program: { exit: (program) => program.traverse({ ObjectExpression }) } } };
}

/** Turns each `msg` and `t` into its descriptor, for the game, the tests and the commands alike. */
export function messageMacros() {
  const tools = TOOLS.map((file) => readFileSync(file)).join();
  mkdirSync(CACHE, { recursive: true });

  async function handler(source, filename) {
    const options = {
      filename: relative('.', filename),
      babelrc: false,
      configFile: false,
      sourceMaps: true,
      parserOpts: { plugins: filename.endsWith('.tsx') ? ['typescript', 'jsx'] : ['typescript'] },
      plugins: [['@lingui/babel-plugin-lingui-macro', MACRO_OPTIONS], compileEnglish],
    };
    const hash = createHash('sha256').update(tools).update(JSON.stringify(options)).update(source);
    const file = `${CACHE}/${hash.digest('hex')}.json`;
    if (!existsSync(file)) {
      const { transformAsync } = await import('@babel/core');
      const { code, map } = await transformAsync(source, options);
      // Commands run side by side, so a file appears whole or not at all.
      writeFileSync(`${file}.${process.pid}`, JSON.stringify({ code, map }));
      renameSync(`${file}.${process.pid}`, file);
    }
    return JSON.parse(readFileSync(file, 'utf8'));
  }
  return {
    name: 'message-macros',
    enforce: 'pre',
    transform: { filter: { code: "from '@lingui/core/macro'" }, handler },
  };
}
