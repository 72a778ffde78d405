// Prints rooms for each shrine and level, one JSON object a line, made by the code that the game runs.
import { once } from 'node:events';
import { LEVEL_NUMBERS } from '../../src/rules/shrines/levels';
import { LEVELS, planOf, SHRINE_IDS } from '../../src/rules/shrines/puzzle';
import { plain } from '../../src/rules/words/show';
import { oneOf, readFlags, runCommand, wholeNumber } from '../flags';
import { randomFor, SHRINES } from '../shrines/all';

const USAGE = `npm run -s rooms -- --count N --seed S [--shrine ${SHRINE_IDS.join('|')}] [--level 1-${LEVELS}]`;

await runCommand(USAGE, async (args) => {
  const flags = readFlags(args, {
    count: wholeNumber(1),
    seed: wholeNumber(0),
    shrine: oneOf(SHRINE_IDS),
    level: wholeNumber(1, LEVELS),
  });
  const { count = 1, seed = 1 } = flags;

  for (const { id, puzzle } of SHRINES.filter(({ id }) => id === (flags.shrine ?? id))) {
    for (const level of flags.level ? [flags.level] : LEVEL_NUMBERS) {
      const random = randomFor(id, level, seed);
      for (let printed = 0; printed < count; printed++) {
        const { room, solution } = puzzle.deal(level, random);
        const equations = puzzle.equations(room, planOf(puzzle, room, solution)).map((each) => plain(each));
        const line = JSON.stringify({ shrine: id, level, room, solution, equations });
        if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
      }
    }
  }
});
