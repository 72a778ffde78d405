import { CATALOG } from '../../src/content/adventure/catalog';
import { ITEM_IDS } from '../../src/rules/battle/items';
import type { Context } from '../../src/rules/adventure/move';
import { winsToOpenDoor } from '../../src/rules/adventure/progress';
import { mapOf, worldOf } from '../../src/rules/adventure/region-world';
import { chooseQuestion } from '../../src/rules/learner/choose-question';
import { learnerFrom } from '../../src/rules/learner/learner';
import type { Question } from '../../src/rules/questions/question';
import { createRandom, type Random } from '../../src/rules/random';
import { goTo, type Destination } from '../../src/rules/walking/go-to';
import { step, STEP_MS } from '../../src/rules/walking/step';
import type { TileMap } from '../../src/rules/walking/tile-map';
import { plain } from '../../src/rules/words/show';
import { AdventureDriver } from '../../src/testing/adventure-driver';

/** What a bot's time goes on, in seconds. Walking is measured by the rules. */
const SECONDS = { answer: 7, explanation: 12, verdict: 0.6, outcome: 4, slide: 5, worldMap: 10 };
/** A bot that has not finished by now is stuck. */
const MOST_QUESTIONS = 5000;
const LONGEST_WALK_STEPS = 60_000 / STEP_MS;
const POOL_SIZE = 40;

const pools = new Map<string, Question[]>();

/** Real questions for a fourth grader, made once for each enemy and then reused, since a bot does not read them. */
const pooledQuestions: Context['chooseQuestion'] = (topics, random) => {
  const key = topics.own.join();
  let pool = pools.get(key);
  if (!pool) {
    const { skills } = CATALOG;
    const request = {
      learner: learnerFrom([], 4, skills),
      skills,
      source: 'by-region',
      topics,
      now: 0,
    } as const;
    const poolRandom = createRandom(1);
    pool = Array.from({ length: POOL_SIZE }, () => ({
      ...chooseQuestion(request, poolRandom),
      figure: undefined,
    }));
    pools.set(key, pool);
  }
  return random.pick(pool);
};

function useItems(mimi: AdventureDriver): void {
  for (const item of ITEM_IDS) {
    const wanted = item === 'sardine' ? mimi.state.hp <= 10 : mimi.battle.foe === 'boss';
    if (wanted && mimi.state.inventory[item] > 0) mimi.use(item);
  }
}

/** Walks with Go to until Mimi meets an enemy or reaches the door, and starts that battle. Returns the seconds taken. */
function walkToBattle(mimi: AdventureDriver, map: TileMap, destination: Destination): number {
  let world = goTo(worldOf(mimi.state, map), destination);
  for (let steps = 1; steps < LONGEST_WALK_STEPS; steps++) {
    const result = step(world, null);
    world = result.world;
    if (!result.event) continue;
    const foe = result.event.type === 'met' ? result.event.foe : 'boss';
    if (!mimi.send({ type: 'start-battle', foe, position: world.position }).refused)
      return (steps * STEP_MS) / 1000;
  }
  throw new Error(
    `Seed ${mimi.state.seed}: Mimi could not walk to the ${destination} in ${plain(mimi.region.name)}.`,
  );
}

export interface Playthrough {
  /** `Infinity` where the bot got stuck. */
  questions: number;
  defeats: number;
  mathSeconds: number;
  otherSeconds: number;
}

/** From the first walk to the last boss, answering right with a fixed chance. */
export function playThrough(seed: number, chance: number, regions = CATALOG.regions): Playthrough {
  const mimi = new AdventureDriver({ seed, chooseQuestion: pooledQuestions });
  const luck = createRandom(seed + 1e6);
  let otherSeconds = 0;

  for (const region of regions) {
    mimi.send({ type: 'enter-region', regionId: region.id, hardMode: false });
    const map = mapOf(mimi.state, region);
    otherSeconds += SECONDS.worldMap;

    while (!mimi.run.bossBeaten && mimi.state.stats.answered < MOST_QUESTIONS) {
      otherSeconds +=
        walkToBattle(mimi, map, winsToOpenDoor(mimi.state) > 0 ? 'enemy' : 'door') + SECONDS.outcome;
      if (mimi.battle.foe === 'boss') otherSeconds += region.bossIntroduction.length * SECONDS.slide;
      while (mimi.battle.phase.name === 'asking') {
        useItems(mimi);
        if (luck.chance(chance)) mimi.right(SECONDS.answer - mimi.timing.leadIn / 1000);
        else mimi.wrong(SECONDS.answer);
        mimi.next();
      }
      mimi.next();
    }
  }

  const { answered, correct, battlesLost } = mimi.state.stats;
  return {
    questions: mimi.run.bossBeaten ? answered : Infinity,
    defeats: battlesLost,
    mathSeconds: answered * SECONDS.answer + (answered - correct) * SECONDS.explanation,
    otherSeconds: otherSeconds + answered * SECONDS.verdict,
  };
}

/** One boss battle by a bot that taps any button within a second, holding the items of the region's eight wins. */
export function masherWins(regionId: string, seed: number): boolean {
  const mimi = new AdventureDriver({ seed, region: regionId, chooseQuestion: pooledQuestions });
  const luck: Random = createRandom(seed + 1e6);
  for (let foe = 0; foe < 8; foe++)
    mimi
      .send({ type: 'start-battle', foe, position: { x: 0, y: 0 } })
      .win()
      .next();
  mimi.state = { ...mimi.state, streak: 0 };

  mimi.send({ type: 'start-battle', foe: 'boss', position: { x: 0, y: 0 } });
  while (mimi.battle.phase.name === 'asking') {
    useItems(mimi);
    const index = luck.pick([0, 1, 2, 3].filter((button) => button !== mimi.battle.struckOut));
    mimi.send({ type: 'answer', response: index, ms: luck.int(300, 1000) }).next();
  }
  return mimi.battle.phase.name === 'won';
}
