import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** A selector that is one class and nothing else, and a class that follows another with no space. */
const [ALONE, MODIFIER] = [/^ *\.([\w-]+)(?: \{|,)$/gm, /(?<=\.[a-z][\w-]*)\.([a-z][\w-]*)/g];

const SHEETS = readdirSync('src/ui', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.css'))
  .map((file) => ({ folder: file.split(/[\\/]/)[0], text: readFileSync(`src/ui/${file}`, 'utf8') }));

const namesIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

// Styles load with their screens and then stay, so a clash shows only after a visit to both.
test('no screen styles a bare class that another uses to vary its own', () => {
  const clashes = SHEETS.filter(({ folder }) => !['base.css', 'kit'].includes(folder)).flatMap(
    ({ folder, text }) => {
      const others = SHEETS.filter((sheet) => sheet.folder !== folder);
      const modifiers = new Set(others.flatMap((sheet) => namesIn(sheet.text, MODIFIER)));
      return namesIn(text, ALONE).flatMap((name) => (modifiers.has(name) ? `${folder}: .${name}` : []));
    },
  );
  expect([...new Set(clashes)]).toEqual([]);
});
