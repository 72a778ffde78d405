// Plays one journey through the build in WebKit and in Firefox, or in the one named. Its pictures go in shots/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { startSite } from '../../e2e/support/site';
import { oneOf, runCommand } from '../flags';
import { startDeadEnd } from '../smoke/dead-end';
import { findProgram, type Engine } from '../smoke/driver';
import { firefox } from '../smoke/firefox';
import { JOURNEY } from '../smoke/journey';
import { Visitor } from '../smoke/visitor';
import { webkit } from '../smoke/webkit';

const ENGINES: Record<string, Engine> = { webkit, firefox };

async function travel(name: string, proxy: string): Promise<void> {
  const { needs, build, launch } = ENGINES[name];
  const missing = Object.keys(needs).filter((debian) => !findProgram(needs[debian]));
  if (missing.length > 0) {
    const programs = missing.map((debian) => needs[debian].join(' or ')).join(', ');
    throw new Error(`Not on PATH: ${programs}. On Debian: sudo apt-get install ${missing.join(' ')}`);
  }

  const folder = `shots/${name}`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const served = build();
  const driver = await launch(proxy);
  const site = await startSite(served);
  const visitor = new Visitor(driver, folder);
  console.log(driver.version);
  try {
    for (const [title, leg] of Object.entries(JOURNEY)) {
      const failure = await leg(visitor, site).then(
        () => [],
        (error: Error) => [error.message],
      );
      const faults = [...failure, ...(await driver.faults().catch((error: Error) => [error.message]))];
      console.log(`  ${faults.length > 0 ? '✗' : '✓'} ${title}`);
      if (faults.length === 0) continue;
      await driver.screenshot().then(
        (picture) => writeFileSync(`${folder}/failed.png`, picture),
        () => {},
      );
      throw new Error(faults.join('\n'));
    }
  } finally {
    console.log(`  The pictures are in ${folder}/.`);
    await Promise.all([driver.quit(), site.stop()]);
  }
}

// By way of `exit`, which ends the browsers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

await runCommand('npm run smoke -- [webkit|firefox]', async (args) => {
  const known = Object.keys(ENGINES);
  const names = args.length > 0 ? args.map((name) => oneOf(known)(name, 'browser')) : known;
  const deadEnd = await startDeadEnd();
  for (const name of names) {
    await travel(name, deadEnd.address).catch((error: Error) => {
      console.error(`The smoke test failed in ${name}. ${error.message}`);
      process.exitCode = 1;
    });
  }
  deadEnd.stop();
});
