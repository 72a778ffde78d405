import type { Adventure } from '../rules/adventure/adventure';
import type { Quest } from '../rules/castle/quest';
import type { Defense } from '../rules/defense/run';
import type { Answer } from '../rules/learner/answer';
import { createPlayer, type Profile, type Settings } from '../rules/players/player';
import { backupToText, type ChildData } from '../storage/backup/file';

export const SOME_TIME = Date.UTC(2026, 8, 14, 9);

export function someAnswer(number: number, changes: Partial<Answer> = {}): Answer {
  return {
    id: `answer-${number}`,
    device: 'tablet',
    at: SOME_TIME + number * 10_000,
    mode: 'adventure',
    skill: 'add-within-20',
    level: 1,
    question: '3 + 4 = ?',
    rightAnswer: '7',
    chosen: '7',
    outcome: 'right',
    choicesShown: 4,
    ms: 4000,
    ...changes,
  };
}

export function someQuest(changes: Partial<Quest> = {}): Quest {
  const challenge = { name: 'Zoë', range: { min: 1, max: 100 }, difficulty: 'easy' as const };
  return { ...challenge, id: 'quest', secret: 42, guesses: [], gaveUp: false, ...changes };
}

export interface ChildOptions extends Partial<Profile> {
  adventure?: Adventure;
  defense?: Defense;
  settings?: Partial<Settings>;
  answers?: Answer[];
}

/** A child who has played before. */
export function someChild({
  adventure,
  defense,
  settings,
  answers = [someAnswer(0)],
  ...profile
}: ChildOptions = {}): ChildData {
  const { name = 'Zoë' } = profile;
  const player = createPlayer({ name, cat: 1, grade: 3, ...profile }, `id-${name}`, SOME_TIME);
  const stamp = { revision: `first-${name}`, savedAt: SOME_TIME };
  return {
    player: { ...player, settings: { ...player.settings, ...settings } },
    saves: [
      ...(adventure ? [{ game: 'adventure' as const, state: adventure, ...stamp }] : []),
      ...(defense ? [{ game: 'defense' as const, state: defense, ...stamp }] : []),
    ],
    answers,
    scores: [],
  };
}

export function backupText(...children: ChildData[]): string {
  return backupToText({ madeAt: SOME_TIME, device: 'tablet', children, unreadable: [] });
}
