import { beforeEach, expect, test, vi } from 'vitest';
import { assignmentCode } from '../../rules/codes/codes';
import { byTeacher } from '../../rules/players/edits';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { AdventureDriver } from '../../testing/adventure-driver';
import { someChild } from '../../testing/children';
import { enterCode } from '../codes/enter-code';
import { Session } from '../players/session';
import { AdventureGame } from './game';

vi.mock('../sound/read-aloud', () => ({ readingAloud: { value: false } }));

beforeEach(emptyDevice);

test.each([null, 1, 3])(
  'battles at level %s ask all of the 7s, and a pause brings another fact',
  async (level) => {
    const session = Session.create(someChild({ grade: 1 }).player);
    enterCode(
      session,
      assignmentCode({ skills: ['times-tables'], tables: [7], level, pace: null, target: 20 }),
    );
    const game = new AdventureGame(
      session,
      new AdventureDriver({ region: 'shadow-castle' }).winBattles(8).state,
    );
    const question = () => game.state.value.battle.question;
    game.send({ type: 'start-battle', foe: 'boss', position: { x: 0, y: 0 } });

    const facts = new Set([question().fact]);
    for (let answered = 0; answered < 10; answered++) {
      const shown = new Promise((resolve) => game.events.listen(resolve));
      game.send({ type: 'answer', response: question().input.correctIndex, ms: 12_000 });
      await shown;
      game.send({ type: 'next' });
      facts.add(question().fact);
    }
    expect([...facts].filter((fact) => fact.split('x').includes('7'))).toHaveLength(11);

    const { fact } = question();
    game.send({ type: 'ask-again' });
    expect(question().fact).not.toBe(fact);
  },
);

test('a battle under My level keeps to the highest grade that a teacher has set', () => {
  const edits = [byTeacher({ teacherSource: 'my-level', teacherCeiling: 1 })];
  const session = Session.create(someChild({ grade: 5, edits }).player);
  const game = new AdventureGame(session, new AdventureDriver().state);
  game.send({ type: 'start-battle', foe: 0, position: { x: 0, y: 0 } });
  const asked = game.skillsInPlay.find(({ id }) => id === game.state.value.battle.question.skill);
  expect(asked.grade).toBe(1);
  expect(game.skillsInPlay.filter(({ grade }) => grade > 1)).toEqual([]);
});

function firstOnIsland(child, code?) {
  const session = Session.create(someChild(child).player);
  if (code) enterCode(session, code);
  const game = new AdventureGame(session, new AdventureDriver({ region: 'clockwork-harbor' }).state);
  game.send({ type: 'start-battle', foe: 1, position: { x: 0, y: 0 } });
  const { skill, input } = game.state.value.battle.question;
  return [skill, input.kind === 'choice' ? 'choices' : 'hands'];
}

test.each([
  ['a first grader under My level', { grade: 1 }, ['hours-and-half-hours', 'hands']],
  ['a ceiling', { grade: 6, edits: [byTeacher({ teacherCeiling: 1 })] }, ['hours-and-half-hours', 'hands']],
  [
    'a child’s choices only',
    { grade: 1, settings: { answers: 'choice' } },
    ['hours-and-half-hours', 'choices'],
  ],
  [
    'a teacher’s choices only',
    { grade: 1, edits: [byTeacher({ teacherAnswers: 'choice' })] },
    ['hours-and-half-hours', 'choices'],
  ],
])('an island asks its own math, with %s', (_, child, asked) => {
  expect(firstOnIsland(child)).toEqual(asked);
});

test('a goal steers an island', () => {
  const code = assignmentCode({ skills: ['times-tables'], tables: [7], level: null, pace: null, target: 20 });
  expect(firstOnIsland({ grade: 3 }, code)[0]).toBe('times-tables');
});
