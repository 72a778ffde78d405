// Loads and links the scripts that plain-scripts.ts writes. It goes at the top of the page's first script.
globalThis.chunks = (() => {
  const folder = document.currentScript.src;
  const bodies = new Map();
  const fetches = new Map();
  const exported = new Map();

  function fetchOnce(name) {
    if (!bodies.has(name) && !fetches.has(name)) {
      const script = Object.assign(document.createElement('script'), { src: new URL(name, folder) });
      const ended = new Promise((end) => (script.onload = script.onerror = end));
      fetches.set(
        name,
        ended.then(() => {
          script.remove();
          fetches.delete(name);
          // A network's sign-in page loads well, but defines nothing.
          if (!bodies.has(name)) throw new TypeError(`The script ${name} could not be loaded.`);
        }),
      );
      document.head.append(script);
    }
    return fetches.get(name);
  }

  function run(name) {
    if (!exported.has(name)) exported.set(name, bodies.get(name)(new URL(name, folder).href));
    return exported.get(name);
  }

  return {
    run,
    define: (name, body) => bodies.set(name, body),
    /** Stands for `import(name)`. `needs` is everything that it imports, so that all are fetched at once. */
    load: (name, ...needs) => Promise.all([name, ...needs].map(fetchOnce)).then(() => run(name)),
  };
})();
