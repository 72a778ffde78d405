import { exec } from 'node:child_process';

/** Runs a command, and prints its output whole as it ends. A failure fails the process. */
export const run = (name, command) =>
  new Promise((resolve) => {
    exec(command, { maxBuffer: Infinity }, (failure, output, errors) => {
      console.log(`${name}: ${failure ? 'FAILED' : 'passed'}\n${output}${errors}`.trimEnd());
      if (failure) process.exitCode = 1;
      resolve();
    });
  });
