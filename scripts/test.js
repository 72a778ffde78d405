// The browser tests often wait for the game, and the checks keep only one core busy, so each fills the other's gaps.
import { run } from './side-by-side.js';

console.log('Running the checks and the unit tests beside the browser tests. This takes some minutes.');
run('browser tests', 'npm run -s build && npm run -s test:browser');
await run('checks', 'npm run -s check');
await run('unit tests', 'npm run -s test:unit');
