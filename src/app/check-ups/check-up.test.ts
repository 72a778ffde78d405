import '../testing/page';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { outlineFor, TOPICS } from '../../content/check-ups/topics';
import { CHECK_UP, questionsOf } from '../../rules/check-ups/sittings';
import { enterGoal, newGoal } from '../../rules/goals/goals';
import { dayAt } from '../../rules/learner/days';
import { someWork } from '../../rules/plans/work';
import { kindOf } from '../../rules/questions/kinds';
import { topOfStandard } from '../../rules/questions/skill';
import { ALL_DAYS, childReport } from '../../rules/reports/child-report';
import { scoreOn } from '../../rules/reports/growth';
import { merge } from '../../storage/testing/backups';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { backupText, someChild } from '../../testing/children';
import { SKILLS } from '../../testing/skills';
import { goalOf } from '../goals/goals';
import { LOCK_MS } from '../questions/turn';
import { reopened, signsIn } from '../testing/tablet';
import { CheckUp } from './check-up';

vi.mock('../sound/sounds', () => ({ playSound() {} }));

const TOPIC = 'k-adding';

beforeEach(() => {
  emptyDevice();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => vi.useRealTimers());

async function isGiven(session, piece) {
  const work = { ...someWork([], 1), game: { kind: CHECK_UP, topic: TOPIC } };
  await session.edit(enterGoal(newGoal(work, { id: piece, code: `plan:${piece}`, stamp: 1 }), Date.now()));
  return session;
}

async function newChild() {
  await merge([backupText(someChild({ grade: 0, answers: [] }))]);
  return isGiven(await signsIn('Zoë'), 'before');
}

/** Answers what `knows` and passes on the rest, `most` times at most. */
async function sits(session, knows, most = Infinity) {
  const checkUp = new CheckUp(session, TOPIC);
  checkUp.live.value = true;
  for (let turn; most-- > 0 && (turn = checkUp.turn.value);) {
    vi.advanceTimersByTime(LOCK_MS);
    const { input, skill } = turn.question.value;
    if (knows(skill)) turn.check(kindOf(input).solve(input));
    else checkUp.pass();
    checkUp.pass();
    await session.saver.save();
    expect(turn.verdict.value).toBeNull();
  }
  return checkUp;
}

const reportOn = ({ player, record }) =>
  childReport(
    { player: player.value, answers: record.answers },
    { skills: SKILLS, dayOf: dayAt, period: ALL_DAYS, now: Date.now() },
  );

test.each(TOPICS)('$id has 12 to 20 questions within its standards', ({ id, skills }) => {
  const outline = outlineFor(id);
  expect(outline.length).toBeGreaterThanOrEqual(12);
  expect(outline.length).toBeLessThanOrEqual(20);
  expect(new Set(outline.map(({ skill }) => skill)).size).toBe(Math.min(20, skills.length));
  expect(outline.filter(({ skill, level }) => level > topOfStandard(skill))).toEqual([]);
});

test('another sitting has the same outline with other numbers', () => {
  const [one, other] = ['one', 'other'].map((seed) => questionsOf(outlineFor('grade-4'), seed, 'best'));
  const outline = (questions) => questions.map(({ skill, level }) => [skill, level]);
  expect(outline(one)).toEqual(outline(other));
  expect(one.filter((question, at) => JSON.stringify(question) === JSON.stringify(other[at]))).toEqual([]);
});

test('one that was left goes on from the same question, and counts once it is finished', async () => {
  let session = await newChild();
  const left = (await sits(session, () => true, 5)).turn.value.question.value;
  expect([goalOf(session).reached, reportOn(session).growth]).toEqual([false, []]);

  session = await reopened(session);
  expect(new CheckUp(session, TOPIC).turn.value.question.value).toEqual(left);
  await sits(session, () => true);
  session = await reopened(session);
  expect([goalOf(session).right, session.record.answers.length]).toEqual([1, 12]);
});

test('before and after show the change by standard, and move no level', async () => {
  const session = await newChild();
  const { ability } = session.learner.value;
  await sits(session, (skill) => skill === 'facts-to-5');
  await sits(await isGiven(session, 'after'), (skill) => skill !== 'teen-numbers');

  const { growth, struggles, learner } = reportOn(session);
  const [{ before, after }] = growth;
  const rights = (code) => [before, after].map((result) => scoreOn(result, code).right);
  expect([rights(), rights('K.OA'), rights('K.NBT.A.1')]).toEqual([
    [3, 9],
    [3, 9],
    [0, 0],
  ]);
  expect(scoreOn(after, 'K.NBT.A.1').of).toBe(3);
  expect([struggles, learner.ability, learner.skills.size]).toEqual([[], ability, 0]);
});
