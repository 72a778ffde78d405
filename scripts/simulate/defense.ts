import { MAPS } from '../../src/content/defense/maps';
import { TICKS_A_SECOND } from '../../src/rules/defense/field/field';
import type { MathSource } from '../../src/rules/defense/game';
import { DEFENDER_IDS, MAP_IDS, type MapId } from '../../src/rules/defense/run';
import { plain } from '../../src/rules/words/show';
import {
  buildsAtRandom,
  buildsNothing,
  buildsOnly,
  buildsThoughtfully,
} from '../../src/testing/defense-bots';
import { DefenseDriver, timesTables, type Builder, type Reply } from '../../src/testing/defense-driver';
import { readFlags, wholeNumber } from '../flags';
import { table, type Report, type Target } from './report';

type Runs = readonly DefenseDriver[];

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rounds = (runs: Runs) => runs.map(({ run }) => run.round);
const wins = (runs: Runs) => runs.filter(({ won }) => won).length;

function playMap(map: MapId, seeds: readonly number[], math: MathSource) {
  const play = (some: readonly number[], builder: () => Builder, reply?: Reply, myMath?: MathSource): Runs =>
    some.map((seed) =>
      new DefenseDriver({ map, seed, difficulty: reply && 'easy', myMath }).playUntil(builder(), { reply }),
    );
  // A seed changes little for a bot with a plan, so those play a quarter as many runs.
  const few = seeds.slice(0, Math.ceil(seeds.length / 4));
  return {
    nothing: play(few, () => buildsNothing),
    random: play(seeds, () => buildsAtRandom),
    wrong: play(seeds, () => buildsAtRandom, 'wrong'),
    right: play(seeds, () => buildsAtRandom, 'right'),
    myMath: play(seeds, () => buildsAtRandom, 'right', math),
    plan: play(few, buildsThoughtfully),
    alone: DEFENDER_IDS.map((kind) => [`only ${kind}`, play(few, () => buildsOnly(kind))] as const),
  };
}

function targetsFor(
  name: string,
  { nothing, random, wrong, right, plan, alone }: ReturnType<typeof playMap>,
): Target[] {
  const target = (what: string, measured: string, wanted: string, met: boolean) => ({
    name: `${name}: ${what}`,
    measured,
    wanted,
    met,
  });
  const idle = Math.max(...rounds(nothing));
  const middling = rounds(random).filter((round) => round >= 8 && round <= 25).length / random.length;
  const loneWins = wins(alone.flatMap(([, runs]) => runs));
  const gain = mean(rounds(right)) - mean(rounds(wrong));
  const seconds = mean(plan.flatMap(({ roundTicks }) => roundTicks)) / TICKS_A_SECOND;
  return [
    target('building nothing loses by round', `${idle}`, 'at most 5', idle <= 5),
    target(
      'random building loses in rounds 8 to 25',
      `${Math.round(middling * 100)}%`,
      'at least 60%',
      middling >= 0.6,
    ),
    target(
      'a thoughtful plan wins',
      `${wins(plan)} of ${plan.length}`,
      'every run',
      wins(plan) === plan.length,
    ),
    target('wins by one kind of defender', `${loneWins}`, '0', loneWins === 0),
    target('rounds gained by right answers', gain.toFixed(1), 'at least 5', gain >= 5),
    target('an ordinary round lasts', `${seconds.toFixed(0)} s`, '25 to 35 s', Math.abs(seconds - 30) <= 5),
  ];
}

/** Over all the maps, because one map's runs are too few to tell. */
function buildingMatters(what: string, runs: Runs): Target {
  return {
    name: `wins by random building, every answer right: ${what}`,
    measured: `${wins(runs)} of ${runs.length}`,
    wanted: 'under half',
    met: wins(runs) < runs.length / 2,
  };
}

export async function simulateDefense(args: string[]): Promise<Report> {
  const { runs = 20, seed = 1 } = readFlags(args, {
    runs: wholeNumber(1, 1000),
    seed: wholeNumber(0, 2 ** 31),
  });
  const seeds = Array.from({ length: runs }, (_, index) => seed + index);
  const report: Report = { sections: [], targets: [] };
  const math = await timesTables();
  const maps = MAP_IDS.map((map) => ({ map, ...playMap(map, seeds, math) }));
  for (const { map, ...played } of maps) {
    const bots = [
      ['nothing', played.nothing],
      ['random', played.random],
      ['random, answers wrong', played.wrong],
      ['random, answers right', played.right],
      ['random, My math right', played.myMath],
      ['thoughtful', played.plan],
      ...played.alone,
    ] as const;
    const rows = bots.map(([bot, all]) => {
      const reached = rounds(all);
      return [
        bot,
        all.length,
        Math.min(...reached),
        mean(reached).toFixed(1),
        Math.max(...reached),
        wins(all),
      ].map(String);
    });
    report.sections.push(table([plain(MAPS[map].name), 'runs', 'worst round', 'mean', 'best', 'wins'], rows));
    report.targets.push(...targetsFor(plain(MAPS[map].name), played));
  }
  report.targets.push(
    buildingMatters(
      'the bank',
      maps.flatMap(({ right }) => right),
    ),
    buildingMatters(
      'My math',
      maps.flatMap(({ myMath }) => myMath),
    ),
  );
  return report;
}
