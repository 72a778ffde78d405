import hash from '@emotion/hash';
import { formatter } from '@lingui/format-po';
import { compileMessage } from './compile-message.js';

/** Turns a `.po` file into a `Catalog`. `npm run messages -- --check` is what refuses a missing translation. */
export function catalogs() {
  const englishByKey = new Map();

  function keyOf(id, { message, context }) {
    const key = context ? id : hash(JSON.stringify(compileMessage(message)));
    const other = englishByKey.get(key) ?? message;
    if (other !== message)
      throw new Error(`"${message}" and "${other}" have one hash. Give either a context.`);
    englishByKey.set(key, message);
    return key;
  }

  async function handler(source) {
    const messages = Object.entries(await formatter().parse(source))
      .filter(([, { translation }]) => translation)
      .map(([id, entry]) => [keyOf(id, entry), compileMessage(entry.translation)]);
    const json = JSON.stringify(Object.fromEntries(messages));
    return { code: `export default JSON.parse(${JSON.stringify(json)});`, map: null, moduleType: 'js' };
  }
  return { name: 'catalogs', transform: { filter: { id: /\.po$/ }, handler } };
}
