import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';

const RELEASE = '80ca911';
const FOLDER = `.cache/release-${RELEASE}`;

/** The folder of the first release's build, which is made from this repository's history the first time. */
export function releaseBuild(): string {
  if (!existsSync(`${FOLDER}/dist/sw.js`)) {
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
    execSync(`git archive --output ${FOLDER}/source.tar ${RELEASE}`, { stdio: 'inherit' });
    execSync('tar -xf source.tar && npm run prepare', {
      cwd: FOLDER,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  return `${FOLDER}/dist`;
}
