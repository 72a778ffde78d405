import { exec } from 'node:child_process';

/** Runs named commands at the same time, and prints each one's output whole as it ends. Any failure fails the process. */
export function runSideBySide(commands) {
  for (const [name, command] of Object.entries(commands)) {
    exec(command, { maxBuffer: Infinity }, (failure, output, errors) => {
      console.log(`${name}: ${failure ? 'FAILED' : 'passed'}\n${output}${errors}`.trimEnd());
      if (failure) process.exitCode = 1;
    });
  }
}
