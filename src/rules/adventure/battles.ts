import { MAX_HP, type Battle, type Stars } from '../battle/battle';
import type { BattleEvent, Bout, Move as BattleMove } from '../battle/move';
import { beginBattle } from '../battle/start';
import type { Point } from '../walking/tile-map';
import type { Adventure } from './adventure';
import { isIsland } from './islands';
import type { Context, MaybeRefusal, Move } from './move';
import { currentRegion, currentRun, enemyAt, winsToOpenDoor } from './progress';
import { restAt } from './travel';

export function boutOf(adventure: Adventure, context: Context): Bout {
  const { hardMode, region } = adventure;
  return {
    ...context,
    skills: context.catalog.skills,
    hardMode,
    helper: isIsland(region) ? context.helper : undefined,
    enemyOf: (foe) => enemyAt(currentRegion(adventure, context.catalog), foe),
    questionFrom: ({ skills }, random) =>
      context.chooseQuestion(
        { own: skills, harder: hardMode, byGrade: isIsland(region) },
        random,
        context.way,
      ),
  };
}

export function inBattle(move: Move): BattleMove {
  const { adventure, context, random } = move;
  const emit = (event: BattleEvent) => {
    follow(move, event);
    move.emit(event);
  };
  return { fighter: adventure, bout: boutOf(adventure, context), random, emit };
}

export function startBattle(
  move: Move,
  { foe, position }: { foe: Battle['foe']; position: Point },
): MaybeRefusal {
  const { adventure, context } = move;
  const region = currentRegion(adventure, context.catalog);
  if (adventure.battle) return 'in-battle';
  if (foe === 'boss' && winsToOpenDoor(adventure) > 0) return 'door-locked';
  if (foe !== 'boss' && (!region.wanderers[foe] || currentRun(adventure).beaten.includes(foe))) {
    return 'no-such-enemy';
  }

  restAt(move, { position });
  const { id } = enemyAt(region, foe);
  if (!adventure.met.includes(id)) adventure.met.push(id);
  beginBattle(inBattle(move), foe);
}

/** What the end of a battle means for the adventure. */
function follow({ adventure, context }: Move, event: BattleEvent): void {
  const { battle, region } = adventure;
  if (event.type === 'won' && battle) win(adventure, battle);
  if (event.type === 'lost' && battle) lose(adventure, battle);
  if (
    event.type === 'battle-left' &&
    event.how === 'beat-boss' &&
    region === context.catalog.regions.at(-1)?.id
  )
    adventure.cutscene = { story: 'ending', slide: 0 };
}

function win(adventure: Adventure, { foe, phase }: Battle): void {
  const run = currentRun(adventure);
  if (foe !== 'boss') {
    run.beaten.push(foe);
    run.wins++;
  } else if (phase.name === 'won') {
    phase.firstBossWin = !run.bossBeaten;
    run.bossBeaten = true;
    run.stars = Math.max(run.stars, phase.stars) as Stars;
    run.beaten = [];
    adventure.position = null;
  }
}

function lose(adventure: Adventure, battle: Battle): void {
  const lifeSpent = adventure.lives > 0;
  battle.phase = { name: 'lost', lifeSpent };
  if (lifeSpent) adventure.lives--;
  else {
    adventure.hp = MAX_HP / 2;
    adventure.position = null;
    currentRun(adventure).beaten = [];
  }
}
