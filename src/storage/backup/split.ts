import { MOST_PLAYERS } from '../../rules/players/player';
import { backupToText, LARGEST_BACKUP_BYTES, type Backup, type ChildData } from './file';

function halve<T>(items: readonly T[]): [T[], T[]] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}

function halveChild(child: ChildData): ChildData[] {
  const [answers, laterAnswers] = halve(child.answers);
  const [scores, laterScores] = halve(child.scores);
  return [
    { ...child, answers, scores },
    { player: child.player, saves: [], answers: laterAnswers, scores: laterScores },
  ];
}

/** Smaller backups that together hold the same, or `null` for one that is a single thing. */
function divide(backup: Backup): Backup[] | null {
  const { children, packs = [], unreadable } = backup;
  const none = { ...backup, children: [], packs: [], unreadable: [] };
  const kinds = Object.entries({ children, packs, unreadable }).filter(([, items]) => items.length > 0);
  if (kinds.length > 1) return kinds.map(([kind, items]) => ({ ...none, [kind]: items }));

  const [kind = '', items = []] = kinds[0] ?? [];
  if (items.length > 1) return halve<unknown>(items).map((half) => ({ ...none, [kind]: half }));
  const [child] = children;
  if (!child || Math.max(child.answers.length, child.scores.length) < 2) return null;
  return halveChild(child).map((half) => ({ ...none, children: [half] }));
}

/** A backup as files that are each small enough to open. Each is a backup of its own, and they merge in any order. */
export function backupToFiles(backup: Backup, largest = LARGEST_BACKUP_BYTES): Blob[] {
  const file = new Blob([backupToText(backup)]);
  const parts = (file.size > largest || backup.children.length > MOST_PLAYERS) && divide(backup);
  return parts ? parts.flatMap((part) => backupToFiles(part, largest)) : [file];
}
