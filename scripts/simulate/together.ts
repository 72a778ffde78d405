// Shows that any two grades make a team, and that one child or random taps do not.
import { gradeMark, GRADES, type Grade } from '../../src/rules/questions/skill';
import type { Both } from '../../src/rules/together/shield';
import { absent, playRun, steady, tapper, type Bot, type Outcome } from '../../src/testing/together-bots';
import { median } from '../bench/measure';
import { readFlags, wholeNumber } from '../flags';
import { POOLED_SKILLS } from './question-pool';
import { table, type Report, type Target } from './report';

const PAIRS = GRADES.flatMap((a) => GRADES.filter((b) => b >= a).map((b): Both<Grade> => [a, b]));
const TWINS = GRADES.map((grade): Both<Grade> => [grade, grade]);

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const winsIn = (runs: Outcome[]) => mean(runs.map(({ won }) => Number(won)));
const firstShare = ({ damage: [first, second] }: Outcome) => first / Math.max(1, first + second);
const minutesOf = (runs: Outcome[]) => median(runs.map(({ seconds }) => seconds / 60));

function range(
  name: string,
  values: number[],
  show: (value: number) => string,
  [least, most]: Both<number>,
  wanted: string,
): Target {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  return {
    name,
    measured: `${show(lowest)} to ${show(highest)}`,
    wanted,
    met: lowest >= least && highest <= most,
  };
}

export function simulateTogether(args: string[]): Report {
  const { runs = 40, seed = 1 } = readFlags(args, { runs: wholeNumber(1), seed: wholeNumber(0) });
  let played = 0;
  const playAll = (pairs: Both<Grade>[], first: (grade: Grade) => Bot, second = first) =>
    pairs.map(([a, b]) =>
      Array.from({ length: runs }, () =>
        playRun([first(a), second(b)], POOLED_SKILLS, seed * 1_000_003 + played++),
      ),
    );
  const rarely = (name: string, groups: Outcome[][]) =>
    range(name, groups.map(winsIn), percent, [0, 0.0499], 'under 5%');

  const teams = playAll(PAIRS, steady);
  const shares = teams.map((team) => mean(team.map(firstShare)));
  const even = teams.flat().map((run) => Number(Math.abs(firstShare(run) - 0.5) <= 0.1));
  const struggling = playAll(TWINS, (grade) => steady(grade, 0.6));
  return {
    sections: [
      `Bots at 80% right that take each level's lead-in plus 5 s. ${runs} runs for each pair of grades, seed ${seed}.`,
      table(
        ['grades', 'won', "first child's damage", 'median minutes', 'team moves'],
        teams.map((team, at) => [
          PAIRS[at].map(gradeMark).join(' and '),
          percent(winsIn(team)),
          percent(shares[at]),
          minutesOf(team).toFixed(1),
          mean(team.map(({ teamMoves }) => teamMoves)).toFixed(1),
        ]),
      ),
      `The damage was split 40 to 60% in ${percent(mean(even))} of single runs. ` +
        `Two of one grade at 60% right won ${percent(winsIn(struggling.flat()))} at the first try.`,
    ],
    targets: [
      range('runs won, by pair of grades', teams.map(winsIn), percent, [0.9, 1], 'at least 90%'),
      range("a child's mean share of the damage, by pair", shares, percent, [0.4, 0.6], '40 to 60%'),
      range(
        'median minutes, by pair',
        teams.map(minutesOf),
        (value) => value.toFixed(1),
        [6.5, 9.5],
        '6.5 to 9.5',
      ),
      rarely(
        'one child alone and always right, by grade',
        playAll(TWINS, (grade) => steady(grade, 1), absent),
      ),
      rarely('two who tap at random, by pair', playAll(PAIRS, tapper)),
    ],
  };
}
