// The browser tests often wait for the game, and the checks keep only one core busy, so each fills the other's gaps.
import { runSideBySide } from './side-by-side.js';

console.log('Running the checks and the unit tests beside the browser tests. This takes some minutes.');
runSideBySide({
  'checks and unit tests': 'npm run -s check && npm run -s test:unit',
  'browser tests': 'npm run -s build && npm run -s test:browser',
});
