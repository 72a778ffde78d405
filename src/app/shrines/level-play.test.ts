import '../testing/page';
import { expect, test } from 'vitest';
import { shrineCalled, wrongPieces } from '../../../scripts/shrines/all';
import { assignmentCode } from '../../rules/codes/codes';
import { wayToPlay } from '../../rules/players/way-to-play';
import { ALL_DAYS } from '../../rules/reports/child-report';
import { plain } from '../../rules/words/show';
import { fileOf, merge } from '../../storage/testing/backups';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { someChild } from '../../testing/children';
import { enterCode } from '../codes/enter-code';
import { goalOf } from '../goals/goals';
import { sheetText } from '../reports/report-sheets';
import { reportOn } from '../reports/reports';
import { reopened, signsIn, stateOf } from '../testing/tablet';
import { keeperOf, standingIn } from './keeper';
import { LevelPlay } from './level-play';

const GATES = shrineCalled('gates');
const [FIRST, SECOND, THIRD] = GATES.ideas;

async function zoe(taught = GATES.ideas.map(({ from }) => from)) {
  emptyDevice();
  await merge([fileOf([someChild({ answers: [], shrines: { gates: { levels: {}, taught, level: 1 } } })])]);
  return signsIn('Zoë');
}

const enters = (session, level = 1) => new LevelPlay(GATES, level, keeperOf(session, 'gates'));

/** Thinks for ten seconds, and presses Go. */
function goes({ room: { value: room } }, right) {
  room.press(...(right ? room.deal.solution : wrongPieces(GATES, room.deal.room)));
  Object.defineProperty(room.clock, 'takenMs', { value: 10_000 });
  return room.go();
}

/** `+` is a right plan and `-` a wrong one. Gives who planned each room. */
async function plays(level, rooms) {
  const planners = [];
  for (const room of rooms) {
    planners.push(level.room.value.planner);
    await goes(level, room === '+');
    level.room.value.finish();
    level.next();
  }
  return planners;
}

test('a room waits for its child, and its result is stored before it shows', async () => {
  let session = await zoe();
  await plays(enters(session), '+');
  const level = enters(session);
  const { deal } = level.room.value;
  expect(enters(await reopened(session)).room.value.deal).toEqual(deal);

  const going = goes(level, false);
  expect(level.room.value.run.value).toBeNull();
  await going;
  expect(level.lanterns).toBe(1);
  session = await signsIn('Zoë');
  expect(session.record.answers.map(({ outcome }) => outcome)).toEqual(['right', 'wrong']);
  expect(enters(session).lanterns).toBe(0);
  expect(enters(session).room.value.deal).not.toEqual(deal);
});

test('undo takes back one press at a time, and nothing changes after Go', async () => {
  const level = enters(await zoe(), SECOND.from);
  const room = level.room.value;
  const plans = [room.plan.value];
  for (const piece of room.deal.solution) plans.push((room.press(piece), room.plan.value));
  for (plans.pop(); plans.length > 0;) expect((room.undo(), room.plan.value)).toEqual(plans.pop());
  expect(room.canUndo.value).toBe(false);

  await goes(level, true);
  const tried = room.plan.value;
  room.undo();
  room.press(...room.deal.solution);
  expect(room.plan.value).toBe(tried);
});

test('lessons and Mimi’s rooms light no lantern, and stay out of the record', async () => {
  const session = await zoe([]);
  const level = enters(session, THIRD.from);
  expect(await plays(level, '++---++')).toEqual(['paw', 'paw', 'child', 'child', 'child', 'mimi', 'child']);
  expect([level.lanterns, session.record.answers.length]).toEqual([1, 4]);
  expect(stateOf(await reopened(session), 'shrines').gates.taught).toEqual([FIRST.from, THIRD.from]);

  const { deal } = level.room.value;
  level.teachAgain();
  expect(await plays(level, '+')).toEqual(['paw']);
  expect(level.room.value.deal).toEqual(deal);
});

test('rooms are reported by idea with its standards, and move no ability or mastery', async () => {
  const session = await zoe();
  const { ability } = session.learner.value;
  await plays(enters(session, THIRD.from + 1), '++-++');
  expect(session.learner.value).toMatchObject({ ability, skills: new Map(), counted: 0 });

  const report = await reportOn(
    [{ player: session.player.value, answers: session.record.answers }],
    ALL_DAYS,
  );
  const [, row] = sheetText('skills', report).split('\r\n');
  for (const part of [...THIRD.standards, `Scarab Gates: ${plain(THIRD.name)}`, ',,,4,1,0,0,80,1'])
    expect(row).toContain(part);
});

test('a shrine’s goal opens its idea, counts rooms from there on, and steers no question', async () => {
  const session = await zoe();
  enterCode(session, assignmentCode({ skills: [`shrine-gates-${SECOND.from}`], target: 5 }));
  expect(standingIn(session, 'gates')).toMatchObject({
    assigned: true,
    level: SECOND.from,
    lastOpen: SECOND.from,
  });
  expect(standingIn(session, 'hop').assigned).toBe(false);
  await plays(enters(session, 1), '+');
  await plays(enters(session, SECOND.from), '+-');
  await plays(enters(session, THIRD.from), '+');
  expect(goalOf(await reopened(session)).right).toBe(2);
  expect(wayToPlay(session.player.value).setBy.source).toBe('child');
});
