// Runs a named simulation on the game's own rules and prints it against its targets. A miss exits with 1.
import { runCommand, UsageError } from '../flags';
import { simulateAdventure } from '../simulate/adventure';
import { simulateCastle } from '../simulate/castle';
import { simulateDefense } from '../simulate/defense';
import { simulateLearner } from '../simulate/learner';
import { simulateMistakes } from '../simulate/mistakes';
import { reportText, type Report } from '../simulate/report';
import { simulateShrines } from '../simulate/shrines';
import { simulateTogether } from '../simulate/together';
import { simulateYear } from '../simulate/year';

const SIMULATIONS = new Map<string, { flags: string; run: (args: string[]) => Report | Promise<Report> }>([
  ['learner', { flags: '[--children N] [--seed S]', run: simulateLearner }],
  ['mistakes', { flags: '[--children N] [--seed S]', run: simulateMistakes }],
  ['adventure', { flags: '[--bots N] [--seed S]', run: simulateAdventure }],
  ['castle', { flags: '[--ranges N] [--seed S]', run: simulateCastle }],
  ['defense', { flags: '[--runs N] [--seed S]', run: simulateDefense }],
  ['shrines', { flags: '[SHRINE] [--levels 1,11] [--rooms N] [--seed S]', run: simulateShrines }],
  ['year', { flags: '[--children N] [--seed S]', run: simulateYear }],
  ['together', { flags: '[--runs N] [--seed S]', run: simulateTogether }],
]);

const USAGE = [...SIMULATIONS]
  .map(([name, { flags }]) => `npm run -s simulate -- ${name} ${flags}`)
  .join('\n       ');

await runCommand(USAGE, async ([name = '', ...args]) => {
  const simulation = SIMULATIONS.get(name);
  if (!simulation) {
    const problem = name ? `Unknown simulation "${name}".` : 'Name a simulation.';
    throw new UsageError(`${problem} Choose one of: ${[...SIMULATIONS.keys()].join(', ')}.`);
  }
  const report = await simulation.run(args);
  console.log(reportText(report));
  if (report.targets.some(({ met }) => !met)) process.exitCode = 1;
});
