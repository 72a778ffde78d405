// A child late in a school year, with real questions, for what must fit through a camera.
import { pupil } from '../../e2e/support/paired';
import { CATALOG } from '../../src/content/adventure/catalog';
import { newAdventure } from '../../src/rules/adventure/progress';
import type { Answer } from '../../src/rules/learner/answer';
import { DAY_MS } from '../../src/rules/learner/days';
import type { Grade } from '../../src/rules/questions/skill';
import { createRandom, seedOf } from '../../src/rules/random';
import { findShells } from '../../src/rules/rewards/changes';
import { SOME_TIME, someGoal, type SomeChild } from '../../src/testing/children';
import { SKILLS } from '../../src/testing/skills';
import { TripDriver } from '../../src/testing/trip-driver';
import { fullVillage } from '../../src/testing/villages';

const TRIPS_A_WEEK = 8;
const WEEKS = 36;
const ANSWERS_A_SESSION = 50;
export const ANSWERS_A_WEEK = 200;

let village: ReturnType<typeof fullVillage> | undefined;

/**
 * A child with a full village, a goal for each week, and `answers` given on trips. Ids and times are as random as the
 * game's own, because those are what does not deflate.
 */
export async function busyChild(name: string, grade: Grade, answers: number): Promise<SomeChild> {
  const seed = seedOf(name);
  const random = createRandom(seed);
  const someId = () => Array.from({ length: 16 }, () => random.int(0, 31).toString(32)).join('');
  const driver = new TripDriver({
    grade,
    seed,
    walks: false,
    get answerMs() {
      return random.int(2000, 12_000);
    },
  });
  const trips: string[] = [];
  while (driver.record.length < answers) {
    driver.now =
      SOME_TIME + Math.floor((trips.push(someId()) * 7) / TRIPS_A_WEEK) * DAY_MS + trips.length * 60_000;
    await driver.playTrip();
  }
  await driver.playTrip(60_000);

  const [device, writer] = [someId(), someId()];
  const skills = SKILLS.filter((skill) => skill.grade === grade).map(({ id }) => id);
  const goals = Array.from({ length: WEEKS }, someId);
  const sessions = Array.from({ length: Math.ceil(answers / ANSWERS_A_SESSION) }, someId);
  const record = driver.record.slice(0, answers).map((answer, index): Answer => {
    const at = answer.at + random.int(0, 999);
    const id = `${sessions[Math.floor(index / ANSWERS_A_SESSION)]}-${index}`;
    return { ...answer, id, device, writer, at, stamp: at, goal: goals[Math.floor(index / ANSWERS_A_WEEK)] };
  });
  const edits = [
    ...(await (village ??= fullVillage())),
    ...Array.from({ length: 108 }, () => findShells(someId(), random.int(20, 60))),
    ...goals.map((id, week) =>
      someGoal(
        { skills: random.shuffle(skills).slice(0, 3), target: 20 },
        { id, code: someId(), at: SOME_TIME + week * 7 * DAY_MS + random.int(0, 3_600_000) },
      ),
    ),
  ];
  const adventure = newAdventure({ regionId: CATALOG.regions[0].id, seed }, CATALOG);
  const { today, shrines } = driver;
  return pupil(1, { id: someId(), name, grade, answers: record, edits, today, shrines, adventure });
}

/** Since then the child has played every game, and earned and placed those weeks' share of the year's things. */
export function weeksAgo(child: SomeChild, weeks: number): SomeChild {
  const { goals, earned, arranged } = child.card;
  const then = <T>(named: Record<string, T>) =>
    Object.fromEntries(Object.entries(named).filter((_, index) => index % WEEKS >= weeks));
  const card = {
    ...child.card,
    goals: goals.slice(0, -weeks),
    earned: then(earned),
    arranged: then(arranged),
  };
  return { ...child, card, saves: [], answers: child.answers.slice(0, -weeks * ANSWERS_A_WEEK) };
}
