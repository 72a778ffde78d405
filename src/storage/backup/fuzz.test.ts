import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { someChild } from '../../testing/children';
import { everything, fileOf, merge, somePack, someScore } from '../testing/backups';
import { emptyDevice } from '../testing/fresh-database';
import { backupFromFile, backupToText } from './file';

const shared = { packs: [somePack()], settings: { hideLeaderboards: true, changedAt: 1 } };
const zoe = {
  ...someChild({ adventure: new AdventureDriver().winBattles(1).state }),
  scores: [someScore('x')],
};
const TEXTS = {
  backup: backupToText(fileOf([zoe], shared)),
  'class file': backupToText(
    fileOf([someChild({ answers: [] })], { ...shared, pin: { digits: '1234', changedAt: 1 } }),
  ),
};

const placesIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

function damagedCopiesOf(text) {
  const place = fc.noBias(fc.nat(100_000));
  const spliced = fc
    .tuple(place, fc.nat(20), fc.string({ unit: 'binary', maxLength: 4 }))
    .map(
      ([at, gone, added]) => text.slice(0, at % text.length) + added + text.slice((at % text.length) + gone),
    );
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, 0, -1, 2, 1e300, '', '__proto__', ['x']),
  );
  const changed = fc.tuple(place, odd).map(([at, value]) => {
    const file = JSON.parse(text);
    const places = placesIn(file);
    const [parent, key] = places[at % places.length];
    parent[key] = value;
    return JSON.stringify(file);
  });
  return fc.oneof(spliced, changed);
}

test.each(Object.keys(TEXTS))(
  'a damaged %s is refused with a cause, or restores to rows that can all be read',
  async (kind) => {
    const seen = new Set();
    const property = fc.asyncProperty(damagedCopiesOf(TEXTS[kind]), async (text) => {
      const opened = await backupFromFile(new Blob([text]));
      seen.add(typeof opened === 'string' ? opened : 'opened');
      if (typeof opened === 'string') return;
      emptyDevice();
      await merge([opened]);
      const { children, unreadable } = await everything();
      expect([children.length, unreadable]).toEqual([opened.children.length, []]);
    });
    await fc.assert(property, { seed: 4, numRuns: 600 });
    expect([...seen].sort()).toEqual(['damaged', 'foreign', 'newer', 'opened']);
  },
  30_000 * Number(process.env.SOAK_TIMES ?? 1),
);
