// Runs the static checks side by side, and prints each one's findings whole.
import { exec } from 'node:child_process';

const CHECKS = {
  // The larger nursery spares most of the garbage collecting.
  'types and lint': 'node --max-semi-space-size=128 scripts/check-code.js',
  format: 'oxfmt --list-different',
  messages: 'node scripts/messages.js --check',
  layers: 'depcruise --config scripts/layers.cjs src',
};

for (const [name, command] of Object.entries(CHECKS)) {
  exec(command, { maxBuffer: Infinity }, (failure, output, errors) => {
    console.log(`${name}: ${failure ? 'FAILED' : 'passed'}\n${output}${errors}`.trimEnd());
    if (failure) process.exitCode = 1;
  });
}
