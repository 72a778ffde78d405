import { expect, test } from 'vitest';
import { isHandsOn, kindOf } from '../../rules/questions/kinds';
import { fiddle } from '../../rules/questions/kinds/testing';
import { LEVELS } from '../../rules/questions/question';
import { createRandom } from '../../rules/random';
import { AdventureDriver } from '../../testing/adventure-driver';
import { DefenseDriver } from '../../testing/defense-driver';
import { SKILLS } from '../../testing/skills';
import { adventureFormat } from '../adventure/format';
import { defenseFormat } from '../defense/format';
import { withTodaysQuestion } from '../released/quiz';

const { state } = new AdventureDriver().meet();
const inBattle = (changes) => ({ ...state, battle: { ...state.battle, ...changes } });
const reread = (format, saved) => format.read(JSON.parse(JSON.stringify(format.write(saved))));

test('any question comes back whole, with its pictures and its answer', () => {
  const random = createRandom(1);
  for (const skill of SKILLS)
    for (const level of LEVELS)
      for (const way of ['choice', 'best']) {
        const question = skill.ask(level, random, { way });
        const chosen = kindOf(question.input).solve(question.input);
        const saved = inBattle({ question, phase: { name: 'marked', chosen } });
        expect(reread(adventureFormat, saved), `${skill.id} ${level} ${way}`).toEqual({
          status: 'ok',
          value: saved,
        });
      }
});

test('an answer that was set aside comes back, however far it had got', () => {
  const random = createRandom(1);
  for (const skill of SKILLS)
    for (const level of LEVELS) {
      const question = skill.ask(level, random, { way: 'best' });
      const { input } = question;
      for (const response of [kindOf(input).start(input), isHandsOn(input) ? fiddle(input, random) : null]) {
        const begun = { response, spentMs: 900, helped: false };
        const saved = inBattle({ question, phase: { name: 'asking', begun } });
        expect(reread(adventureFormat, saved).value, `${skill.id} ${level}`).toEqual(saved);
      }
    }
});

const { input } = state.battle.question;

test.each([
  { input: { kind: 'choice' } },
  { input: { ...input, correctIndex: 4 } },
  { input: { ...input, choices: [null, ...input.choices.slice(1)] } },
  { input: { kind: 'number', key: { math: ['7'] } } },
  { input: { kind: 'text', accepted: [], asked: '' } },
  { input: { kind: 'build', toy: 'blocks' } },
  {
    input: {
      ...input,
      choices: input.choices.map(() => ({ message: 'A', figure: { kind: 'array' } })),
    },
  },
  { input: null },
  { prompt: { message: [['missing']] } },
  { figure: { kind: 'array', rows: 1e9, columns: 3 } },
  { picture: { figure: { kind: 'fraction-bars' }, description: '' } },
])('a question with %j is damaged', (damage) => {
  const question = { ...state.battle.question, ...damage };
  expect(reread(adventureFormat, inBattle({ question })).status).toBe('damaged');
});

test('an answer of another kind than its question is damaged', () => {
  expect(reread(adventureFormat, inBattle({ phase: { name: 'marked', chosen: [1] } })).status).toBe(
    'damaged',
  );
});

test.each([
  [['Oslo', 'Lima'], 1],
  [[], 'Lima'],
])('a released verdict among the choices %j keeps what was chosen', (choices, chosen) => {
  const { saved } = new DefenseDriver({ difficulty: 'hard' });
  const question = {
    id: 'a',
    subject: null,
    text: 'Where?',
    choices,
    accepted: ['Oslo'],
    explanation: 'Norway.',
  };
  const phase = { name: 'marked', boss: false, question, outcome: 'wrong', chosen: 'Lima' };
  const { value } = reread(defenseFormat, { ...saved, run: withTodaysQuestion({ ...saved.run, phase }) });
  expect(value.run.phase).toMatchObject({
    chosen,
    question: { level: 3, prompt: 'Where?', answer: 'Oslo', steps: ['Norway.'] },
  });
});
