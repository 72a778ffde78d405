// Rows as a later version might write them without raising their format's number.
import * as v from 'valibot';
import { beforeEach, describe, expect, test } from 'vitest';
import { AdventureDriver } from '../testing/adventure-driver';
import { fileText, someAnswer, someChild, someGoal, someQuest, someSave } from '../testing/children';
import { DefenseDriver } from '../testing/defense-driver';
import { gatherDevice } from './backup/gather';
import { writeFiles } from './backup/write-file';
import { mergeBelongings } from './belongings';
import { NO_PIN, writePin } from './classroom/pin';
import { classSettingsFormat, writeClassSettings } from './classroom/settings';
import { read, write } from './database';
import { defineFormat } from './format';
import { SAVED_GAMES } from './games';
import { packFormat } from './packs/format';
import { markPackDeleted } from './packs/store';
import { cardFormat, writeCard } from './players';
import { answersFormat, appendAnswers } from './record';
import { saveToRow } from './save';
import { readSavesRow } from './saves';
import { scoreFormat } from './scores';
import {
  collect,
  deviceBackup,
  everything,
  fileOf,
  merge,
  openText,
  somePack,
  someScore,
} from './testing/backups';
import { emptyDevice, putRow, rowsIn, useOnDays } from './testing/fresh-database';

const set = (value) => ({ value, by: 'teacher', count: 1 });
const zoe = someChild({ id: 'zoe', castle: someQuest(), edits: [someGoal()] });

function changed(row, change) {
  const copy = structuredClone(row);
  change(copy.data, copy);
  return copy;
}

function objectsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(objectsIn)];
}

const savesOf = (game) => ({
  read: (row) => readSavesRow(game, row),
  write: ({ saves }) => saveToRow(saves[0]),
});
const saveRow = (game, state) => saveToRow(someSave(game, state, 'first'));
const defense = { run: new DefenseDriver().game.run, records: {}, furthest: 0 };

const ROWS = {
  card: [cardFormat, cardFormat.write(zoe.card)],
  answers: [answersFormat, answersFormat.write([someAnswer(0)])],
  score: [scoreFormat, scoreFormat.write(someScore('won'))],
  pack: [packFormat, packFormat.write(somePack().pack)],
  settings: [classSettingsFormat, classSettingsFormat.write({ pace: set('relaxed') })],
  adventure: [savesOf('adventure'), saveRow('adventure', new AdventureDriver().meet().state)],
  castle: [savesOf('castle'), saveRow('castle', someQuest())],
  arcade: [savesOf('arcade'), saveRow('arcade', defense)],
};
const rowOf = (name) => ROWS[name][1];

beforeEach(emptyDevice);

describe('reading', () => {
  test.each(Object.keys(ROWS))(
    'a new field anywhere in the %s is carried along, or makes the row newer',
    (name) => {
      const [format, row] = ROWS[name];
      expect(format.read(row).status).toBe('ok');
      // In these tables every key is an id, so a new key is a new entry and not a new field.
      const tables = [row.counters, ...['joins', 'progress', 'records'].map((key) => row.data[key])];
      if (name === 'pack') tables.push(row.data.edits[0].counters);
      if (name === 'card') tables.push(row.data.goals[0].rightBy, row.data.earned, row.data.arranged);

      objectsIn(row).forEach((place, index) => {
        if (tables.includes(place)) return;
        const later = structuredClone(row);
        objectsIn(later)[index].whiskers = 'long';
        const reading = format.read(later);
        if (reading.status === 'ok') expect(format.write(reading.value)).toEqual(later);
        else expect(reading.status).toBe('newer');
      });
    },
  );

  test.each([
    ['card', (card) => (card.settings.pace = set('brisk'))],
    ['card', (card) => (card.details.look = set({ cat: 1, outfit: 40 }))],
    ['card', (card) => (card.details.grade = set(12))],
    ['card', (card) => (card.details.name.by = 'parent')],
    ['answers', ([answer]) => (answer.outcome = 'half-right')],
    ['settings', (settings) => (settings.source = set('by-moon'))],
    ['adventure', ({ battle }) => (battle.phase = { name: 'napping' })],
    ['adventure', ({ battle }) => (battle.foe = 'twin-boss')],
    ['adventure', ({ battle }) => (battle.question.input = { kind: 'sundial' })],
    ['adventure', ({ battle }) => (battle.question.figure = { kind: 'sundial' })],
    ['castle', (quest) => (quest.difficulty = 'mythic')],
    ['arcade', ({ run }) => (run.map = 'moon')],
  ])('an unknown kind in the %s makes the row newer (%#)', (name, change) => {
    expect(ROWS[name][0].read(changed(rowOf(name), change)).status).toBe('newer');
  });

  test.each([
    (quest) => (quest.difficulty = null),
    (quest) => delete quest.difficulty,
    (quest) => Object.assign(quest, { difficulty: 'mythic', secret: 'lost' }),
  ])('a missing or broken value is still damage (%#)', (change) => {
    expect(
      SAVED_GAMES.castle.format.read({ format: 1, data: changed(rowOf('castle'), change).data }).status,
    ).toBe('damaged');
  });

  test('a version never takes its own row for a newer one', () => {
    const format = defineFormat(1, v.object({ tail: v.boolean() }));
    expect(format.read(format.write({ tail: true, onlyInMemory: 1 }))).toEqual({
      status: 'ok',
      value: { tail: true },
    });
  });
});

describe('writing', () => {
  test('a new setting and a new field of an answer outlast edits, a backup and a restore', async () => {
    await putRow(
      'players',
      'zoe',
      changed(rowOf('card'), ({ settings }) => (settings.theme = set('sea'))),
    );
    await putRow(
      'classroom',
      'settings',
      changed(rowOf('settings'), (all) => (all.theme = set('sea'))),
    );
    await putRow(
      'answers',
      ['zoe', 0],
      changed(rowOf('answers'), ([answer]) => (answer.whiskers = 6)),
    );
    await write(async (transaction) => {
      await writeCard(transaction, { ...zoe.card, settings: { largerText: set(true) } });
      await writeClassSettings(transaction, { passwords: set(true) });
      await appendAnswers(transaction, 'zoe', [someAnswer(1)]);
    });
    const backup = await deviceBackup();
    emptyDevice();
    await merge([backup]);

    const { children, settings } = await everything();
    expect(children[0].card.settings).toMatchObject({ theme: set('sea'), largerText: set(true) });
    expect(settings).toMatchObject({ theme: set('sea'), passwords: set(true) });
    expect(children[0].answers.map(({ whiskers }) => whiskers)).toEqual([6, undefined]);
  });

  test.each([
    ['game counts', { mode: 'pond' }, 101],
    ['outcome hides no other', { outcome: 'half-right' }, 100],
    ['level hides no other', { level: 4 }, 100],
    ['time, which is damage, hides no other', { ms: 'long' }, 100],
  ])('an answer with an unknown %s, and outlasts play and a backup', async (_, change, readable) => {
    const block = Array.from({ length: 100 }, (_, number) => someAnswer(number, number === 50 ? change : {}));
    const row = { ...rowOf('answers'), data: block };
    await putRow('players', 'zoe', rowOf('card'));
    await putRow('answers', ['zoe', 0], row);
    await write((transaction) => appendAnswers(transaction, 'zoe', [someAnswer(100)]));

    expect((await rowsIn('answers'))[0]).toEqual(row);
    const { children, unreadable } = await everything();
    expect(children[0].answers).toHaveLength(readable);
    const inBackup = [...children[0].answers, ...unreadable.flatMap(({ data }) => data)];
    expect(inBackup).toHaveLength(101);
    expect(inBackup).toContainEqual(block[50]);
  });

  const beside = (name) => ({ ...rowOf(name), whiskers: 'long' });
  const LATER = [
    ['players', 'zoe', beside('card')],
    ['saves', ['zoe', 'castle'], beside('castle')],
    ['saves', ['zoe', 'pond'], { format: 1, data: { fish: 3 } }],
    ['answers', ['zoe', 0], beside('answers')],
    ['scores', ['zoe', 'won'], beside('score')],
    ['packs', 'pack', beside('pack')],
    ['classroom', 'settings', beside('settings')],
  ];

  test.each(LATER)(
    'a newer row in %s at %s is never written over, and is in the backup',
    async (store, key, row) => {
      await putRow(store, key, row);
      await write(async (transaction) => {
        const saves = [someSave('castle', someQuest({ guesses: [1] }), 'second')];
        await mergeBelongings(transaction, { ...zoe, saves, scores: [someScore('won')] });
        await appendAnswers(transaction, 'zoe', [someAnswer(1)]);
        await markPackDeleted(transaction, 'pack', true);
        await writeClassSettings(transaction, { passwords: set(true) });
      });
      expect(await read((transaction) => transaction.objectStore(store).get(key))).toEqual(row);
      expect((await everything()).unreadable).toContainEqual(row);
    },
  );

  test('nor are a newer PIN and newer days of use', async () => {
    const row = { format: 9, data: {} };
    localStorage.setItem('mimi-vs-math:pin', JSON.stringify(row));
    expect(writePin(NO_PIN)).toBe(false);
    expect(localStorage.getItem('mimi-vs-math:pin')).toBe(JSON.stringify(row));

    await putRow('local', 'days', row);
    await useOnDays(1);
    expect(await rowsIn('local')).toContainEqual(row);
  });
});

describe('a backup', () => {
  test.each([
    ['heading', '"madeAt"', '"whiskers":1,"madeAt"'],
    ['piece', '"earlier"', '"village":{},"earlier"'],
    ['kind of piece', '"kind":"answers"', '"kind":"drawings"'],
    ['game', '"game":"castle"', '"game":"pond"'],
    ['row', '"difficulty":"easy"', '"difficulty":"mythic"'],
  ])('with a new %s is refused as newer', async (_, before, after) => {
    expect(await openText(fileOf([zoe]).replace(before, after))).toBe('newer');
  });

  test('that an older version made gives a newer one the rows that it could not read, in however many parts', async () => {
    const earlier = [{ save: someSave('castle', someQuest({ id: 'old' }), 'old', {}) }];
    const settings = { kind: 'settings', settings: { pace: set('relaxed') } };
    await merge([fileOf([{ ...zoe, earlier, scores: [someScore('won')] }], somePack(), settings)]);
    const before = await everything();

    // The older version finds a field that it does not know beside each row. To the newer one, the field is as good as absent.
    for (const [store, key] of [
      ['players', 'zoe'],
      ['saves', ['zoe', 'castle']],
      ['packs', 'pack'],
      ['classroom', 'settings'],
    ])
      await putRow(store, key, { ...(await rowsIn(store))[0], whiskers: 1 });
    const pieces = await collect(gatherDevice());
    expect(pieces.filter(({ kind }) => kind === 'child')).toEqual([]);
    const parts = await writeFiles(pieces, { madeAt: 0, device: 'old' }, 1);

    for (const texts of [[fileText(pieces)], await Promise.all(parts.map((part) => part.text()))]) {
      emptyDevice();
      await merge(texts.map((text) => text.replaceAll(',"whiskers":1', '')));
      expect(await everything()).toEqual(before);
    }
  });
});
