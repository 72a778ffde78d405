// Shows that every room can be solved, and that only the math solves it.
import { LEVEL_NUMBERS } from '../../src/rules/shrines/levels';
import { LEVELS, SHRINE_IDS } from '../../src/rules/shrines/puzzle';
import { listOf, namesAndFlags, oneOf, readFlags, wholeNumber } from '../flags';
import { SHRINES } from '../shrines/all';
import {
  examine,
  FEWEST_DIFFERENT,
  IN_A_ROW,
  MOST_BY_CHANCE,
  MOST_BY_SHORTCUT,
  type Exam,
} from '../shrines/exam';
import { table, type Report, type Target } from './report';

type LevelExam = Exam & { level: number };

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const bestShortcut = ({ byShortcut }: Exam) => Math.max(...Object.values(byShortcut));

function tableOf(exams: LevelExam[]): string {
  const shortcuts = Object.keys(exams[0]?.byShortcut ?? {});
  return table(
    [
      'level',
      'solved',
      'agreed right',
      'agreed wrong',
      'disputed',
      `differ of ${IN_A_ROW}`,
      'slowest ms',
      'random',
      ...shortcuts,
    ],
    exams.map(({ level, solved, plans, different, slowestMs, byChance, byShortcut }) => [
      ...[level, solved, plans.right, plans.wrong, plans.disputed, different, Math.ceil(slowestMs)].map(
        String,
      ),
      ...[byChance, ...Object.values(byShortcut)].map(percent),
    ]),
  );
}

function targetsOf(id: string, exams: LevelExam[]): Target[] {
  function atMost(
    name: string,
    measure: (exam: Exam) => number,
    most: number,
    write: (amount: number) => string = String,
  ): Target {
    const missed = exams.filter((exam) => !(measure(exam) <= most)).map(({ level }) => level);
    return {
      name: `${id}: ${name}`,
      measured:
        write(Math.max(...exams.map(measure))) + (missed.length > 0 ? ` (levels ${missed.join(', ')})` : ''),
      wanted: most === 0 ? 'none' : `at most ${write(most)}`,
      met: missed.length === 0,
    };
  }
  return [
    atMost('rooms not solved', ({ rooms, solved }) => rooms - solved, 0),
    atMost('plans disputed', ({ plans }) => plans.disputed, 0),
    atMost(
      `repeats in any ${IN_A_ROW} rooms`,
      ({ different }) => IN_A_ROW - different,
      IN_A_ROW - FEWEST_DIFFERENT,
    ),
    atMost('solved by random plans', ({ byChance }) => byChance, MOST_BY_CHANCE, percent),
    atMost('solved by the best shortcut', bestShortcut, MOST_BY_SHORTCUT, percent),
  ];
}

export function simulateShrines(all: string[]): Report {
  const [names, args] = namesAndFlags(all);
  const ids = names.length > 0 ? names.map((name) => oneOf(SHRINE_IDS)(name, 'shrine')) : SHRINE_IDS;
  const flags = readFlags(args, {
    levels: listOf(wholeNumber(1, LEVELS)),
    rooms: wholeNumber(IN_A_ROW),
    seed: wholeNumber(0),
  });
  const { levels = LEVEL_NUMBERS, rooms = 200, seed = 1 } = flags;
  const shrines = SHRINES.filter(({ id }) => ids.includes(id)).map((shrine) => ({
    id: shrine.id,
    exams: levels.map((level) => ({ level, ...examine(shrine, level, rooms, seed) })),
  }));
  return {
    sections: shrines.map(
      ({ id, exams }) => `${id}: ${rooms} rooms a level, seed ${seed}.\n${tableOf(exams)}`,
    ),
    targets: shrines.flatMap(({ id, exams }) => targetsOf(id, exams)),
  };
}
