import type { CDPSession } from '@playwright/test';

/** The script's own data. Compiled code and the engine's tables grow as it warms up, and are left out. */
const DATA = /^(object|closure|array|regexp|number|symbol|bigint|.*string)$/;

/** Bytes that are still reachable, by constructor or kind. Taking the snapshot collects the garbage. */
export async function heapByKind(devtools: CDPSession): Promise<Map<string, number>> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
  const fields: string[] = snapshot.meta.node_fields;
  const [type, name, size] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  const bytes = new Map<string, number>();
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = snapshot.meta.node_types[0][nodes[at + type]];
    if (!DATA.test(kind)) continue;
    const key = kind === 'object' ? strings[nodes[at + name]] : `(${kind})`;
    bytes.set(key, (bytes.get(key) ?? 0) + nodes[at + size]);
  }
  return bytes;
}
