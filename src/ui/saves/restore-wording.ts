import {
  arrivingPin,
  type ChildPlan,
  type OpenedFile,
  type RestoreRefusal,
  type SaveCopy,
  type SavePlan,
} from '../../app/restore';
import { MOST_PLAYERS } from '../../rules/players/player';
import { counted, dateAndTime } from '../wording';
import { STORAGE_PROBLEMS } from './problems';

export const REFUSALS: Record<RestoreRefusal, string> = {
  ...STORAGE_PROBLEMS,
  'too-many': `That would make more than ${MOST_PLAYERS} players, the most that a device can hold.`,
  locked: 'This takes the teacher’s PIN.',
};

const describeCopy = ({ file, save }: SaveCopy) =>
  `${file === null ? 'this device' : `“${file}”`} (${dateAndTime(save.savedAt)})`;

function describeSave({ game, kept, shelved }: SavePlan): string[] {
  if (!kept) return [`The ${game} game here is from a newer version, so it stays.`];
  if (shelved.length === 0) return kept.file === null ? [] : [`A saved ${game} game comes along.`];
  const others =
    shelved.length > 2
      ? `${shelved.length} others`
      : `the one from ${shelved.map(describeCopy).join(' and from ')}`;
  return [`Keeps the ${game} game from ${describeCopy(kept)}, over ${others}.`];
}

/** A line for the child, and one for each saved game that changes. */
export function describeChild({ standing, playersHere, newAnswers, saves }: ChildPlan): string[] {
  const answers = counted(newAnswers.length, 'answer');
  const any = newAnswers.length > 0;
  const first = {
    new: any ? `New on this device, with ${answers}.` : 'New on this device.',
    here: any ? `${answers} will be added.` : 'No new answers.',
    deleted: `Was deleted here, and comes back${any ? ` with ${answers} added` : ''}.`,
  }[standing];
  const joined = playersHere > 1 ? [`${playersHere} players on this device become one.`] : [];
  return [first, ...joined, ...saves.flatMap(describeSave)];
}

export function describeFiles(files: readonly OpenedFile[], children: readonly ChildPlan[]): string {
  const packs = new Set(files.flatMap(({ packs = [] }) => packs.map(({ id }) => id))).size;
  const answers = children.reduce((sum, { newAnswers }) => sum + newAnswers.length, 0);
  const parts = [counted(children.length, 'player'), counted(answers, 'new answer')];
  if (packs > 0) parts.push(counted(packs, 'question pack'));
  const pin = arrivingPin(files);
  const pinNote = pin ? ` The teacher’s PIN will be ${pin.digits ? 'set' : 'removed'}.` : '';
  return `${counted(files.length, 'file')}: ${parts.join(', ')}.${pinNote}`;
}
