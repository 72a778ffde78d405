// Prints the built-in quiz bank, one JSON object a line.
import { BANK } from '../../src/content/bank';
import { DIFFICULTIES, SUBJECTS } from '../../src/rules/quiz/quiz-question';
import { oneOf, readFlags, runCommand } from '../flags';

const USAGE = 'npm run -s bank -- [--subject NAME] [--difficulty NAME]';

await runCommand(USAGE, (args) => {
  const flags = readFlags(args, { subject: oneOf(SUBJECTS), difficulty: oneOf(DIFFICULTIES) });
  const chosen = BANK.filter(
    ({ subject, difficulty }) =>
      subject === (flags.subject ?? subject) && difficulty === (flags.difficulty ?? difficulty),
  );
  console.log(chosen.map((question) => JSON.stringify(question)).join('\n'));
});
