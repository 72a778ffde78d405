import { readFileSync } from 'node:fs';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { expect, test } from 'vitest';

const catalogs = await getCatalogs(getConfig({ configPath: 'locales/lingui.config.js' }));
const read = await Promise.all(catalogs.map((catalog) => catalog.read('es')));
const entries = read.flatMap((catalog) => Object.values(catalog ?? {}));

test.each([
  ['docs/teachers.md', 'message'],
  ['docs/players.md', 'message'],
  ['docs/camera.md', 'message'],
  ['docs/tablets.md', 'message'],
  ['docs/rosters.md', 'message'],
  ['docs/plans.md', 'message'],
  ['docs/es/tabletas.md', 'translation'],
  ['docs/es/clase.md', 'translation'],
  ['docs/es/planes.md', 'translation'],
  ['docs/es/tareas.md', 'translation'],
  ['docs/es/paquetes.md', 'translation'],
  ['docs/es/respaldos.md', 'translation'],
  ['docs/es/camara.md', 'translation'],
  ['docs/es/docentes.md', 'translation'],
  ['docs/es/jugadores.md', 'translation'],
])('all that %s puts in bold is on screen in those words', (guide, side) => {
  const onScreen = new Set(entries.map((entry) => entry[side]));
  const bold = [...readFileSync(guide, 'utf8').matchAll(/\*\*([^*]+)\*\*/g)];
  const names = bold.map(([, name]) => name.replace(/\s+/g, ' '));
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !onScreen.has(name))).toEqual([]);
});
