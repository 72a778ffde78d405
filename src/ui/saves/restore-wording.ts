import {
  arrivingPin,
  type ChildPlan,
  type OpenedFile,
  type RestorePlan,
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

const MOST_NAMED = 3;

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

const quoted = (names: readonly string[]) => names.map((name) => `“${name}”`).join(', ');

export function describeDeletedPacks({ deletedPacks }: RestorePlan, left: boolean): string {
  const names = quoted(deletedPacks.map(({ name }) => name));
  return deletedPacks.length === 1
    ? `The pack ${names} was deleted here, and ${left ? 'stays deleted' : 'comes back'}.`
    : `The packs ${names} were deleted here, and ${left ? 'stay deleted' : 'come back'}.`;
}

/** The one part of a merge that is for good, or `null` where no players become one. */
export function joiningWarning(
  { children, namesakes }: RestorePlan,
  sameNames: readonly string[],
): string | null {
  const chosen = namesakes.filter(({ key }) => sameNames.includes(key)).flatMap(({ players }) => players);
  const names = children
    .filter(({ player, playersHere }) => playersHere > 1 || chosen.some(({ id }) => id === player.id))
    .map(({ player }) => player.name);
  if (names.length === 0) return null;
  const which = names.length > MOST_NAMED ? `${names.length} names` : quoted(names);
  return `${which} will ${names.length > 1 ? 'each ' : ''}be one player from now on. This cannot be undone, even with a backup.`;
}
