// Reads a large file so that the page never stands still for it.

const PART_BYTES = 2 ** 20;

/** Each part comes in a task of its own. A stream would not do: it runs on for as long as the disk keeps up. */
export async function* textInParts(file: Blob, bytes = PART_BYTES): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const partAt = (from: number) => file.slice(from, from + bytes).arrayBuffer();
  for (let [from, coming] = [0, partAt(0)]; from < file.size;) {
    const part = await coming;
    // The disk works on the next part meanwhile. Its failure waits for its turn.
    (coming = partAt((from += bytes))).catch(() => {});
    yield decoder.decode(part, { stream: true });
  }
  yield decoder.decode();
}

export async function* linesIn(parts: AsyncIterable<string>): AsyncGenerator<string> {
  let begun = '';
  for await (const part of parts) {
    const lines = part.split('\n');
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? '';
    yield* lines;
  }
  yield begun;
}

/** A backup's children, packs and pieces each lie in a list, in its data, in the whole. */
const ITEM_DEPTH = 4;

function withItems(outline: unknown, items: readonly unknown[], depth = 1): unknown {
  if (typeof outline !== 'object' || outline === null) return outline;
  if (depth === ITEM_DEPTH) return items[Number(outline)];
  const filled = (inner: unknown) => withItems(inner, items, depth + 1);
  if (Array.isArray(outline)) return outline.map(filled);
  return Object.fromEntries(Object.entries(outline).map(([key, inner]) => [key, filled(inner)]));
}

/** What `JSON.parse` gives, however the text is laid out. Each item is parsed as it ends, and its number holds its place. */
export async function jsonIn(parts: AsyncIterable<string>): Promise<unknown> {
  const items: unknown[] = [];
  let [outline, begun, depth, quoted, escaped] = ['', '', 0, false, false];
  for await (const part of parts) {
    let from = 0;
    for (let at = 0; at < part.length; at++) {
      const sign = part[at];
      if (escaped) escaped = false;
      else if (sign === '"') quoted = !quoted;
      else if (quoted) escaped = sign === '\\';
      else if ((sign === '{' || sign === '[') && ++depth === ITEM_DEPTH) {
        outline += `${begun}${part.slice(from, at)}[${items.length}]`;
        [begun, from] = ['', at];
      } else if ((sign === '}' || sign === ']') && depth-- === ITEM_DEPTH) {
        items.push(JSON.parse(begun + part.slice(from, at + 1)));
        [begun, from] = ['', at + 1];
      }
    }
    begun += part.slice(from);
  }
  return withItems(JSON.parse(outline + begun), items);
}
