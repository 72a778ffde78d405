// Two children against a row of bosses. Health, damage and charge are all in seconds of expected work.
import { createRandom } from '../random';
import { dealShield, excessOf, isUp, owesPart, type Both, type Seat, type Shield } from './shield';

/** Each boss's health, and the shares of it at which a shield goes up. `simulate -- together` holds these to targets. */
export const STAGES = [
  { hp: 200, shields: [0.65] },
  { hp: 260, shields: [0.65] },
  { hp: 320, shields: [0.75, 0.4] },
] as const;

/** In halves. They are full again for each boss. */
export const HEARTS = 12;
/** What each child must bring to a team move, its damage, and the halves of a heart that it mends. */
export const TEAM_MOVE = { charge: 30, damage: 20, mends: 2 };
/** What each child earns for a boss, on top of what their answers earn. */
export const SHELLS_A_BOSS = 5;

/** To answer after the lead-in, and a question's share of the verdicts and explanations. */
const SECONDS_AROUND = 7;
/** A miss costs half a heart for each of these, so quick questions and slow ones wear the hearts down alike. */
const SECONDS_A_HALF_HEART = 28;

export interface Run {
  random: number;
  /** The younger child's, which sets the shields' numbers. */
  grade: number;
  /** Ids, one for each stage. */
  bosses: string[];
  stage: number;
  /** Every phase but `fighting` is a break, which ends when both are ready. */
  phase: 'meeting' | 'fighting' | 'beaten' | 'won' | 'lost';
  ready: Both<boolean>;
  hp: number;
  /** Damage that a shield holds back until it breaks. */
  held: number;
  hearts: number;
  charge: Both<number>;
  /** The latest against this boss, broken or not. */
  shield: Shield | null;
  shieldsRaised: number;
}

export type Command =
  | { type: 'ready'; seat: Seat }
  | { type: 'answer'; seat: Seat; right: boolean; leadIn: number }
  | { type: 'part'; seat: Seat; card: number };

export type RunEvent =
  | { type: 'hit'; seat: Seat; damage: number }
  | { type: 'part-placed' | 'shield-broken'; shield: Shield }
  | { type: 'began' | 'struck' | 'team-move' | 'shield-up' | 'boss-beaten' | 'lost' };

export const stageOf = ({ stage }: Pick<Run, 'stage'>) => STAGES[stage] ?? STAGES[0];

const freshFight = (stage: number) => ({
  stage,
  hp: stageOf({ stage }).hp,
  held: 0,
  hearts: HEARTS,
  shield: null,
  shieldsRaised: 0,
});

export function newRun(bosses: readonly string[], grade: number, seed: number): Run {
  const random = createRandom(seed);
  return {
    ...freshFight(0),
    bosses: random.shuffle(bosses).slice(0, STAGES.length),
    random: random.state,
    grade,
    phase: 'meeting',
    ready: [false, false],
    charge: [0, 0],
  };
}

/** A command that does not apply, such as an answer that lands just after the partner's last blow, has no events. */
export function play(before: Run, command: Command): { run: Run; events: RunEvent[] } {
  const run = JSON.parse(JSON.stringify(before)) as Run;
  const events: RunEvent[] = [];
  if (command.type === 'ready') getReady(run, command.seat, events);
  else if (run.phase === 'fighting') {
    if (command.type === 'part') placePart(run, command.seat, command.card, events);
    else if (command.right) hit(run, command.seat, command.leadIn + SECONDS_AROUND, events);
    else miss(run, command.leadIn + SECONDS_AROUND, events);
  }
  return { run, events };
}

/** After a loss the same boss is tried again. */
function getReady(run: Run, seat: Seat, events: RunEvent[]): void {
  if (run.phase === 'fighting') return;
  run.ready[seat] = true;
  if (run.ready.includes(false) || run.phase === 'won') return;
  const stage = run.stage + Number(run.phase === 'beaten');
  Object.assign(run, freshFight(stage), { phase: 'fighting', ready: [false, false] });
  events.push({ type: 'began' });
}

function miss(run: Run, seconds: number, events: RunEvent[]): void {
  run.hearts = Math.max(0, run.hearts - Math.ceil(seconds / SECONDS_A_HALF_HEART));
  events.push({ type: 'struck' });
  if (run.hearts > 0) return;
  run.phase = 'lost';
  events.push({ type: 'lost' });
}

function hit(run: Run, seat: Seat, seconds: number, events: RunEvent[]): void {
  events.push({ type: 'hit', seat, damage: strike(run, seconds) });
  run.charge[seat] = Math.min(TEAM_MOVE.charge, run.charge[seat] + seconds);
  if (run.charge.every((charge) => charge === TEAM_MOVE.charge)) {
    run.charge = [0, 0];
    run.hearts = Math.min(HEARTS, run.hearts + TEAM_MOVE.mends);
    strike(run, TEAM_MOVE.damage);
    events.push({ type: 'team-move' });
  }
  land(run, events);
  if (isUp(run.shield)) run.shield.earned[seat] = true;
}

/** Gives the damage that the boss had health left for. */
function strike(run: Run, damage: number): number {
  const taken = Math.min(damage, run.hp - run.held);
  run.held += taken;
  return taken;
}

/** Held damage comes off the boss, as far as its next shield. */
function land(run: Run, events: RunEvent[]): void {
  if (isUp(run.shield)) return;
  const { hp, shields } = stageOf(run);
  const floor = Math.round(hp * (shields.at(run.shieldsRaised) ?? 0));
  const landed = Math.min(run.held, run.hp - floor);
  run.hp -= landed;
  run.held -= landed;
  if (run.hp === 0) {
    run.phase = run.stage === STAGES.length - 1 ? 'won' : 'beaten';
    events.push({ type: 'boss-beaten' });
  } else if (run.hp === floor) {
    const random = createRandom(run.random);
    run.shield = dealShield(run.grade, random);
    run.random = random.state;
    run.shieldsRaised++;
    events.push({ type: 'shield-up' });
  }
}

function placePart(run: Run, seat: Seat, card: number, events: RunEvent[]): void {
  const { shield } = run;
  if (!shield?.hands[seat].includes(card) || !owesPart(shield, seat) || excessOf(shield, seat, card)) return;
  shield.parts[seat] = card;
  events.push({ type: isUp(run.shield) ? 'part-placed' : 'shield-broken', shield });
  land(run, events);
}
