// Loads and links the scripts that plain-scripts.ts writes. It goes at the top of the page's first script.
/* global document */
globalThis.chunks = (() => {
  const folder = document.currentScript.src;
  const bodies = new Map();
  const exported = new Map();
  const fetches = new Map();

  const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const addressOf = (name) => new URL(name, folder).href;

  async function add(name) {
    const isStyle = name.endsWith('.css');
    const address = addressOf(name);
    if (bodies.has(name) || [...document.styleSheets].some(({ href }) => href === address)) return;
    const element = isStyle
      ? create('link', { rel: 'stylesheet', href: address })
      : create('script', { src: address });
    document.head.append(element);
    const { type } = await new Promise((end) => (element.onload = element.onerror = end));
    // A network's sign-in page loads well, but defines nothing.
    if (type === 'load' && (isStyle || bodies.has(name))) return;
    element.remove();
    fetches.delete(name);
    throw new TypeError(`${name} could not be loaded.`);
  }

  function fetchOnce(name) {
    if (!fetches.has(name)) fetches.set(name, add(name));
    return fetches.get(name);
  }

  function run(name) {
    if (!exported.has(name)) exported.set(name, bodies.get(name)());
    return exported.get(name);
  }

  return {
    run,
    define: (name, body) => bodies.set(name, body),
    /** Stands for `import(name)`. `needs` is every script and style sheet that goes with it, to be fetched at once. */
    load: (name, ...needs) => Promise.all([name, ...needs].map(fetchOnce)).then(() => run(name)),
  };
})();
