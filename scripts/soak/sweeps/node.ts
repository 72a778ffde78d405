import { execFile } from 'node:child_process';

export interface Outcome {
  passed: boolean;
  out: string;
  errors: string;
}

/** Runs Node in a process of its own, so that a group in the browser is never kept waiting. */
export function runNode(args: string[], env: Record<string, string> = {}): Promise<Outcome> {
  const options = { env: { ...process.env, NO_COLOR: '1', ...env }, maxBuffer: 100e6 };
  return new Promise((resolve) => {
    execFile(process.execPath, args, options, (failure, out, errors) =>
      resolve({ passed: !failure, out, errors }),
    );
  });
}
