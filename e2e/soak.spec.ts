import { problemsIn } from '../scripts/soak/group';
import { kills } from '../scripts/soak/kills';
import { leaks } from '../scripts/soak/leaks';
import { countNodes } from '../scripts/soak/leaks/census';
import { monkey } from '../scripts/soak/monkey';
import { findWayOut, usableScreen } from '../scripts/soak/monkey/checks';
import { tapTwice } from '../scripts/soak/monkey/second-tap';
import { snoop } from '../scripts/soak/snoop';
import { Classroom } from '../scripts/soak/snoop/classroom';
import { middleOf } from './support/fingers';
import { downloaded, entersCorner } from './support/teacher';
import { expect, test } from './support/test';

test.use({ reducedMotion: 'no-preference' });

for (const [name, group, size] of [
  ['a killed browser keeps every answer that got its feedback', kills, 2],
  ['battles and the other games leave nothing behind', leaks, 1],
  ['a monkey meets no error, no stray tap and no dead end', monkey, 1],
  ['a child reaches nothing of a classmate’s', snoop, 1],
] as const) {
  test(name, async ({ browser, site }) => {
    test.slow();
    expect(problemsIn(await group({ browser, url: site.url, seed: 1, size }))).toEqual([]);
  });
}

test('the count of nodes sees those in the page and those that it keeps aside', async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  const before = await countNodes(devtools);
  await page.evaluate(() => {
    window.kept = document.createElement('p');
    window.kept.append(document.createElement('b'));
    document.body.append(document.createElement('p'));
  });
  expect(await countNodes(devtools)).toBe(before + 3);
  await page.evaluate(() => {
    const wrapper = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    wrapper.innerHTML = `<svg xmlns="${wrapper.namespaceURI}"></svg>`;
    window.keptIcon = wrapper.firstChild;
  });
  expect(await countNodes(devtools)).toBeGreaterThan(before + 3);
});

test('the monkey knows a bad screen when it sees one', async ({ page }) => {
  const shows = (screen: string, html: string) =>
    page.setContent(`<body data-screen="${screen}"><div class="screen">${html}</div></body>`);
  await shows('loading', '<button>Wait</button>');
  await expect(usableScreen(page, 0)).rejects.toThrow('stuck loading');
  await shows('castle', '');
  await expect(usableScreen(page, 0)).rejects.toThrow('is blank');
  await shows('castle', '<button disabled>Back</button>');
  await expect(usableScreen(page, 0)).rejects.toThrow('nothing to press');
  await shows('battle', '<p data-testid="prompt">1 + 1</p><button data-testid="pause">Pause</button>');
  await expect(findWayOut(page, 0)).rejects.toThrow('takes no answer');
  await shows('castle', '<button>Guess</button>');
  await expect(findWayOut(page, 0)).rejects.toThrow('A dead end on "castle"');
});

test('the monkey knows a stray tap when the game lets one through', async ({ child, page }) => {
  await child.returns({});
  // Every press now seems a second later than the last, so the game takes none for half of a double tap.
  await page.evaluate(() => {
    let now = performance.now();
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => (now += 1000) });
  });
  for (const [control, mouse] of [
    ['mute', true],
    ['new-game', false],
  ] as const) {
    const tapping = tapTwice(page, await middleOf(child.find(control)), { gapMs: 120, mouse });
    await expect(tapping).rejects.toThrow(`double tap on "${control}" acted on a new`);
  }
});

test('the snoop knows a classmate’s work when it is shown, exported or changed', async ({ child }) => {
  const classroom = await Classroom.setUp(child, { withPin: true });
  expect([await classroom.exposed(), await classroom.changed()]).toEqual([[], []]);
  await entersCorner(child);
  await child.find('report-mistakes').waitFor();
  expect(await classroom.exposed()).toEqual([
    'The teacher’s corner is open.',
    'The page shows a classmate’s answer.',
  ]);
  expect(await classroom.wasLucky()).toBe(true);

  await child.presses('tab-roster', 'roster-player', 'reset-password');
  await downloaded(child, 'make-backup');
  expect(await classroom.exposed()).toContain('A file holds a classmate.');
  expect(await classroom.changed()).toEqual(['A classmate’s rows in "players" have changed.']);
});
