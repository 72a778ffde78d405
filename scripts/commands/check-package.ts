// Installs the last commit outside the checkout, from `npm pack` and from a git URL, and tries its command.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { readFlags, runCommand } from '../flags';

const NAME = 'mimi-vs-math';
/** `--no` keeps npx from asking the registry for a package of this name. */
const NPX = ['--no', '--', NAME];

function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, `"${program} ${args.join(' ')}" failed:\n${stdout}${stderr}`);
  return stdout;
}

function checkDependencies(project: string): void {
  const { dependencies } = JSON.parse(run(project, 'npm', 'ls', '--all', '--json'));
  assert.deepEqual(Object.keys(dependencies), [NAME]);
  assert.deepEqual(Object.keys(dependencies[NAME].dependencies), ['sirv']);
}

function checkRefusal(project: string, args: string[], cause: string): void {
  const { status, stderr } = spawnSync('npx', [...NPX, ...args], {
    cwd: project,
    encoding: 'utf8',
    timeout: 60_000,
  });
  const isClear =
    status === 1 && stderr.includes(cause) && stderr.includes('Usage:') && !/^\s+at /m.test(stderr);
  assert(isClear, `"${args.join(' ')}" should be refused with "${cause}", but gave:\n${stderr}`);
}

/** Every file that the service worker stores is the whole game. */
async function checkFiles(project: string, url: string): Promise<number> {
  const get = async (file: string) => {
    const response = await fetch(url + file);
    assert.equal(response.status, 200, `"${file}" is not served.`);
    return Buffer.from(await response.arrayBuffer());
  };
  assert.match(String(await get('')), /<title>Mimi vs\. Math/);
  const files = [...String(await get('sw.js')).matchAll(/\burl"?:"([^"]+)"/g)].map((match) => match[1]);
  assert(files.includes('index.html'), 'The service worker does not list the page.');
  for (const file of files)
    assert((await get(file)).equals(readFileSync(join(project, 'node_modules', NAME, 'dist', file))), file);
  return files.length;
}

async function whileServing<T>(project: string, args: string[], work: (url: URL) => Promise<T>): Promise<T> {
  // A process group of its own, so that the server ends with npx.
  const npx = spawn('npx', [...NPX, ...args], {
    cwd: project,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const lines = createInterface({ input: npx.stdout });
    const [line = ''] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
    assert.match(line, /is at http:/, 'The command printed no address.');
    return await work(new URL(line.split(' ').at(-1)));
  } finally {
    if (npx.pid && npx.exitCode === null) process.kill(-npx.pid);
  }
}

async function checkInstall(project: string, source: string): Promise<string> {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  checkDependencies(project);
  checkRefusal(project, ['--prot', '80'], "Unknown option '--prot'");
  checkRefusal(project, ['--port', 'eighty'], 'The port must be a whole number');
  checkRefusal(project, ['--port', '0', '--host='], 'The host must be');
  await whileServing(project, ['--port', '0'], async ({ hostname }) => assert.equal(hostname, 'localhost'));
  return whileServing(project, ['--port', '0', '--host', '127.0.0.1'], async ({ href, hostname, port }) => {
    assert.equal(hostname, '127.0.0.1');
    checkRefusal(project, ['--port', port, '--host', hostname], `Port ${port} is in use`);
    return `serves ${await checkFiles(project, href)} files, needs only sirv, and explains bad flags and a busy port`;
  });
}

await runCommand('npm run check-package', async (args) => {
  readFlags(args, {});
  const folder = mkdtempSync(join(tmpdir(), `${NAME}-`));
  const clone = join(folder, 'clone');
  try {
    run('.', 'git', 'clone', '--quiet', '.', clone);
    console.log(`Checking ${run(clone, 'git', 'log', '-1', '--format=%h, "%s"').trim()}.`);
    run(clone, 'npm', 'pack');
    const tarball = readdirSync(clone).find((file) => file.endsWith('.tgz')) ?? '';
    console.log(`✓ From npm pack: ${await checkInstall(join(folder, 'packed'), join(clone, tarball))}.`);
    console.log(
      `✓ From a git URL: ${await checkInstall(join(folder, 'git'), `git+${pathToFileURL(clone)}`)}.`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
