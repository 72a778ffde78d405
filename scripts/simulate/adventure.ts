import { ISLANDS, REGIONS } from '../../src/content/islands';
import { plain } from '../../src/rules/words/show';
import { readFlags, wholeNumber } from '../flags';
import { masherWins, playThrough, type Playthrough } from './adventure-bot';
import { table, type Report, type Target } from './report';

/** The chance of a right answer, and the questions within which 95% of such bots must finish. */
const GROUPS = [
  { chance: 0.8, within: 250 },
  { chance: 0.6, within: 450 },
  { chance: 0.5, within: 900 },
  { chance: 0.8, within: 150, regions: ISLANDS },
];

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const sum = (runs: readonly Playthrough[], part: keyof Playthrough) =>
  runs.reduce((total, run) => total + run[part], 0);

export function simulateAdventure(args: string[]): Report {
  const { bots = 1000, seed = 1 } = readFlags(args, {
    bots: wholeNumber(1, 100_000),
    seed: wholeNumber(0, 40_000),
  });
  const seeds = Array.from({ length: bots }, (_, index) => seed * 100_000 + index);
  const targets: Target[] = [];

  const rows = GROUPS.map(({ chance, within, regions }) => {
    const runs = seeds.map((botSeed) => playThrough(botSeed, chance, regions));
    const counts = runs.map(({ questions }) => questions).sort((a, b) => a - b);
    const at = (share: number) => counts[Math.ceil(share * bots) - 1] ?? Infinity;
    const seconds = sum(runs, 'mathSeconds') + sum(runs, 'otherSeconds');
    const onMath = sum(runs, 'mathSeconds') / seconds;

    const name = `${chance * 100}% right${regions ? ' on the islands' : ''}`;
    targets.push({
      name: `${name}: questions for 95% to finish`,
      measured: `${at(0.95)}`,
      wanted: `at most ${within}`,
      met: at(0.95) <= within,
    });
    if (chance === 0.8)
      targets.push({
        name: `${name}: time on math`,
        measured: percent(onMath),
        wanted: 'at least 50%',
        met: onMath >= 0.5,
      });
    return [
      name,
      ...[0.5, 0.95, 1].map((share) => `${at(share)}`),
      (sum(runs, 'defeats') / bots).toFixed(1),
      (seconds / bots / 60).toFixed(0),
      percent(onMath),
    ];
  });

  for (const { id, boss } of REGIONS) {
    const wins = seeds.filter((botSeed) => masherWins(id, botSeed)).length / bots;
    targets.push({
      name: `Random taps beat ${plain(boss.name)}`,
      measured: percent(wins),
      wanted: 'under 2%',
      met: wins < 0.02,
    });
  }
  const header = [
    `${bots} bots each`,
    'median questions',
    '95%',
    'most',
    'defeats',
    'minutes',
    'time on math',
  ];
  return { sections: [table(header, rows)], targets };
}
