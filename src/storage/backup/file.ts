import * as v from 'valibot';
import type { Answer } from '../../rules/learner/answer';
import { MOST_PLAYERS, type Player } from '../../rules/players/player';
import type { Pack } from '../../rules/quiz/pack';
import type { Score } from '../../rules/scores';
import { pinFormat, type Pin } from '../classroom/pin';
import { classSettingsFormat, type ClassSettings } from '../classroom/settings';
import { count, defineFormat, id, type Reading, type Trouble } from '../format';
import { GAMES } from '../games';
import { packFormat } from '../packs/format';
import { playerFormat } from '../players';
import { answersFormat } from '../record';
import { saveFromRow, saveToRow, type Save } from '../saves';
import { scoreFormat } from '../scores';

const KIND = 'mimi-vs-math backup';
export const LARGEST_BACKUP_MB = 50;
export const LARGEST_BACKUP_BYTES = LARGEST_BACKUP_MB * 1024 * 1024;

export interface ChildData {
  player: Player;
  saves: Save[];
  answers: Answer[];
  scores: Score[];
}

export interface Backup {
  madeAt: number;
  device: string;
  children: ChildData[];
  /** Rows that the device could not read, as they were stored, in case someone can mend them. */
  unreadable: unknown[];
  /** These two are in a whole device's backup and in a class file. */
  packs?: Pack[];
  settings?: ClassSettings;
  /** Only in a class file, which only a teacher can make. */
  pin?: Pin;
}

export type BackupFault = Trouble | 'empty' | 'too-large' | 'too-many' | 'foreign';

// The parts inside carry their own format numbers, and are read by their own formats.
const fileFormat = defineFormat(
  v.object({
    madeAt: count,
    device: id,
    children: v.array(
      v.object({
        player: v.unknown(),
        saves: v.record(id, v.unknown()),
        answers: v.unknown(),
        scores: v.optional(v.array(v.unknown()), []),
      }),
    ),
    unreadable: v.array(v.unknown()),
    packs: v.optional(v.array(v.unknown())),
    settings: v.optional(v.unknown()),
    pin: v.optional(v.unknown()),
  }),
);

export function backupToText(backup: Backup): string {
  const children = backup.children.map(({ player, saves, answers, scores }) => ({
    player: playerFormat.write(player),
    saves: Object.fromEntries(saves.map((save) => [save.game, saveToRow(save)])),
    answers: answersFormat.write(answers),
    scores: scores.map(scoreFormat.write),
  }));
  const classroom = {
    packs: backup.packs?.map(packFormat.write),
    settings: backup.settings && classSettingsFormat.write(backup.settings),
    pin: backup.pin && pinFormat.write(backup.pin),
  };
  return JSON.stringify({ kind: KIND, ...fileFormat.write({ ...backup, children, ...classroom }) });
}

class Unreadable extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

function whole<T>(reading: Reading<T>): T {
  if (reading.status !== 'ok') throw new Unreadable(reading.status);
  return reading.value;
}

function readSave(name: string, row: unknown): Save {
  const game = GAMES.find((known) => known === name);
  if (!game) throw new Unreadable('newer');
  return whole(saveFromRow(game, row));
}

/** All of a backup, or the reason why none of it. */
export async function backupFromFile(file: Blob): Promise<Backup | BackupFault> {
  if (file.size > LARGEST_BACKUP_BYTES) return 'too-large';
  const text = (await file.text()).trim();
  if (text === '') return 'empty';
  if (!text.includes(KIND)) return 'foreign';

  try {
    const contents = whole(fileFormat.read(JSON.parse(text)));
    if (contents.children.length > MOST_PLAYERS) return 'too-many';
    const children = contents.children.map((child) => ({
      player: whole(playerFormat.read(child.player)),
      saves: Object.entries(child.saves).map(([game, row]) => readSave(game, row)),
      answers: whole(answersFormat.read(child.answers)),
      scores: child.scores.map((row) => whole(scoreFormat.read(row))),
    }));
    const packs = contents.packs?.map((row) => whole(packFormat.read(row)));
    const settings =
      contents.settings === undefined ? undefined : whole(classSettingsFormat.read(contents.settings));
    const pin = contents.pin === undefined ? undefined : whole(pinFormat.read(contents.pin));
    if (children.length === 0 && !packs?.length && !settings && !pin) return 'empty';
    return { ...contents, children, packs, settings, pin };
  } catch (error) {
    return error instanceof Unreadable ? error.trouble : 'damaged';
  }
}
