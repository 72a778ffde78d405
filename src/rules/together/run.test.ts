import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../random';
import { HEARTS, newRun, play, STAGES, TEAM_MOVE, type Command, type Run } from './run';
import { dealShield, isUp, owesPart, SEATS } from './shield';

const after = (run: Run, ...commands: Command[]) => commands.reduce((now, each) => play(now, each).run, run);
const READY = SEATS.map((seat): Command => ({ type: 'ready', seat }));
const right = (seat, leadIn = 0): Command => ({ type: 'answer', seat, right: true, leadIn });
const wrong = (seat, leadIn = 0): Command => ({ ...right(seat, leadIn), right: false });
const times = (count, command) => Array(count).fill(command);
const begun = () => after(newRun(['a', 'b', 'c', 'd'], 1, 7), ...READY);

test('a fight begins only when both are ready', () => {
  const waiting = after(newRun(['a', 'b', 'c'], 1, 7), READY[0], READY[0], right(0));
  expect(waiting).toMatchObject({ phase: 'meeting', hp: STAGES[0].hp });
  expect(after(waiting, READY[1]).phase).toBe('fighting');
});

test('one long question hits as hard as the quick ones that take as long', () => {
  expect(after(begun(), right(1, 21)).hp).toBe(after(begun(), ...times(4, right(0))).hp);
});

test('a team move needs right answers from both, and mends a heart', () => {
  const alone = after(begun(), ...times(3, wrong(1)), ...times(6, right(0)));
  expect(alone).toMatchObject({ charge: [TEAM_MOVE.charge, 0], hearts: HEARTS - 3 });
  const { run, events } = play(alone, right(1, 30));
  expect(events).toContainEqual({ type: 'team-move' });
  expect(run).toMatchObject({ charge: [0, 0], hearts: HEARTS - 1 });
});

test('a shield holds every hit back until a part from each makes its number', () => {
  const shielded = after(begun(), ...times(100, right(0)));
  const { whole, hands } = shielded.shield;
  expect(shielded).toMatchObject({ phase: 'fighting', hp: STAGES[0].hp * STAGES[0].shields[0] });

  const [first, rest] = [hands[0][0], whole - hands[0][0]];
  const half = after(shielded, { type: 'part', seat: 0, card: first });
  const finish: Command = { type: 'part', seat: 1, card: rest };
  expect(play(half, finish).events, 'before a right answer').toEqual([]);
  const earned = after(half, right(1));
  expect(play(earned, { ...finish, card: hands[1].find((card) => card !== rest) }).events).toEqual([]);
  expect(after(earned, finish)).toMatchObject({ phase: 'beaten', hp: 0 });
});

test('a team that loses tries the same boss with full hearts', () => {
  const lost = after({ ...begun(), stage: 1, hp: 250 }, ...times(HEARTS, wrong(0)));
  expect(lost.phase).toBe('lost');
  expect(after(lost, ...READY)).toMatchObject({
    phase: 'fighting',
    stage: 1,
    hp: STAGES[1].hp,
    hearts: HEARTS,
  });
});

test('either child can go first at a shield, and the other then holds exactly one card that fits', () => {
  const holds = (grade, seed) => {
    const { whole, hands } = dealShield(grade, createRandom(seed));
    for (const seat of SEATS) {
      expect(new Set(hands[seat]).size).toBe(4);
      for (const card of hands[seat])
        expect(hands[1 - seat].filter((other) => other > 0 && card + other === whole)).toHaveLength(1);
    }
  };
  fc.assert(fc.property(fc.integer({ min: -1, max: 8 }), fc.nat(), holds), { seed: 1 });
});

test('any order of right answers wins, past every shield', () => {
  const holds = (seed) => {
    const random = createRandom(seed);
    let [run, broken] = [begun(), 0];
    for (let step = 0; step < 1000 && run.phase !== 'won'; step++) {
      const seat = random.pick(SEATS);
      const command: Command = owesPart(run.shield, seat)
        ? { type: 'part', seat, card: random.pick(run.shield.hands[seat]) }
        : right(seat, random.int(0, 60));
      const played = play(after(run, ...READY), command);
      broken += played.events.filter(({ type }) => type === 'shield-broken').length;
      run = played.run;
      expect(run.hp > 0 || !isUp(run.shield)).toBe(true);
    }
    expect([run.phase, broken]).toEqual(['won', STAGES.flatMap(({ shields }) => shields).length]);
  };
  fc.assert(fc.property(fc.nat(), holds), { seed: 1, numRuns: 10 });
});
