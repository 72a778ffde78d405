import type { Adventure } from '../rules/adventure/adventure';
import type { Quest } from '../rules/castle/quest';
import type { Defense } from '../rules/defense/run';
import type { Assignment } from '../rules/goals/assignment';
import { enterGoal, newGoal } from '../rules/goals/goals';
import type { Answer } from '../rules/learner/answer';
import { mergeCards, type Edit, type PlayerCard } from '../rules/players/card';
import { playerOf } from '../rules/players/children';
import { changeSettings, signUp } from '../rules/players/edits';
import type { Player, Profile, Settings } from '../rules/players/player';
import type { Shrines } from '../rules/shrines/progress';
import type { Sprints } from '../rules/sprint/progress';
import type { Today } from '../rules/trip/today';
import type { LanguageId } from '../rules/words/language';
import { countPiece, nothingHeld, piecesOfChild, type Piece } from '../storage/backup/pieces';
import { firstLine, LAST_LINE, lineOf } from '../storage/backup/write-file';
import type { ChildData } from '../storage/belongings';
import type { GameId, GameStates } from '../storage/games';
import type { Save } from '../storage/save';

export const SOME_TIME = Date.UTC(2026, 8, 14, 9);

export function someAnswer(number: number, changes: Partial<Answer> = {}): Answer {
  const { at = SOME_TIME + number * 10_000 } = changes;
  return {
    id: `answer-${number}`,
    device: 'tablet',
    writer: 'writer',
    number: Math.max(0, number) + 1,
    stamp: at,
    at,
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

/** Two with different revisions were played apart, unless `counters` say otherwise. */
export function someSave<G extends GameId>(
  game: G,
  state: GameStates[G],
  revision: string,
  counters = { [revision]: 1 },
): Save<G> {
  return { game, state, revision, counters, savedAt: SOME_TIME };
}

/** Enters a code. Answers count for it where their `goal` is `id`. */
export const someGoal = (
  work: Partial<Assignment> = {},
  { id = 'goal', code = 'ACDE2346', at = SOME_TIME } = {},
) =>
  enterGoal(
    newGoal(
      { skills: ['add-within-20'], tables: [], level: null, pace: null, target: 5, ...work },
      { id, code, stamp: at },
    ),
    at,
  );

export const edited = (card: PlayerCard, ...edits: Edit[]) =>
  edits.reduce((before, edit) => mergeCards(before, edit(before)), card);

export interface ChildOptions extends Partial<Profile> {
  id?: string;
  adventure?: Adventure;
  defense?: Defense;
  castle?: Quest;
  shrines?: Shrines;
  sprint?: Sprints;
  today?: Today;
  settings?: Partial<Settings>;
  edits?: Edit[];
  answers?: Answer[];
}

export type SomeChild = ChildData & { player: Player };

let language: LanguageId | undefined;

/** For the tours, which run in any language: every child who is made from now on starts in this one. */
export const childrenSpeak = (id: LanguageId) => void (language = id);

/** A child who has played before. */
export function someChild(options: ChildOptions = {}): SomeChild {
  const {
    name = 'Zoë',
    cat = 1,
    outfit = 1,
    grade = 3,
    id = `id-${name}`,
    settings = {},
    edits = [],
  } = options;
  const { adventure, defense, castle, shrines, answers = [someAnswer(0)] } = options;
  const card = edited(
    signUp(id, { name, cat, outfit, grade }, { language }),
    changeSettings(settings),
    ...edits,
  );
  const states = {
    adventure,
    castle,
    shrines,
    sprint: options.sprint,
    today: options.today,
    [defense?.choices?.topics ? 'learning' : 'arcade']: defense,
  };
  const saves = Object.entries(states).flatMap(([game, state]) =>
    state ? [someSave(game, state, `first-${id}`)] : [],
  );
  return { card, player: playerOf([card]), saves, earlier: [], answers, scores: [] };
}

/** One file, of any size. */
export function fileText(pieces: readonly Piece[]): string {
  const holds = nothingHeld();
  for (const piece of pieces) countPiece(holds, piece);
  const heading = firstLine({ madeAt: SOME_TIME, device: 'tablet', part: 1, parts: 1, holds });
  return [heading, pieces.map(lineOf).join(',\n'), LAST_LINE].join('\n');
}

export const piecesOf = (children: readonly ChildData[]) =>
  children.flatMap((child) => [...piecesOfChild(child)]);

export const backupText = (...children: ChildData[]) => fileText(piecesOf(children));
