import '../testing/page';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { progressOf } from '../../rules/goals/goal-progress';
import { PLANNED } from '../../rules/goals/goals';
import { createRandom } from '../../rules/random';
import { earnedOf } from '../../rules/rewards/rewards';
import { SHELLS } from '../../rules/rewards/shells';
import { layoutOf } from '../../rules/village/layout';
import { overlap } from '../../rules/village/plot';
import { GAME_IDS } from '../../storage/games';
import { plansIn } from '../../storage/plans/entries';
import { deviceBackup, everything, merge } from '../../storage/testing/backups';
import { newDevice, useDevice } from '../../storage/testing/fresh-database';
import { SOME_TIME } from '../../testing/children';
import { Session } from '../players/session';
import { collect } from '../rewards/collect';
import { keptBy, rewardsIn } from '../rewards/rewards';
import { bringBack, earlierGames } from '../saves/earlier-games';
import { Cart, hasBoss, WARES } from '../testing/cart';
import { stateOf, storedRoster } from '../testing/tablet';

const STEPS = 60;

async function everyChild() {
  const { players, deleted } = await storedRoster();
  return Promise.all([...players, ...deleted].map((player) => Session.open(player)));
}

/** All that is stored, and the games, goals and village that each child is shown. */
async function contents() {
  const seen = (await everyChild()).map((child) => ({
    games: GAME_IDS.map((game) => stateOf(child, game)),
    village: [rewardsIn(child), layoutOf(keptBy(child), WARES)],
    goals: [...progressOf(child.player.value.goals, child.record.answers)].map(([id, { right }]) => [
      id,
      right,
    ]),
  }));
  return { ...(await everything()), seen };
}

async function expectTheSameEverywhere(cart, random) {
  const { tablets, files } = cart;
  for (const tablet of tablets) files.push(cart.pickUp(tablet) && (await deviceBackup()));

  useDevice(newDevice('teacher'));
  vi.setSystemTime(SOME_TIME);
  await merge(files);
  const atOnce = await contents();
  for (const tablet of tablets) {
    cart.pickUp(tablet);
    for (const file of random.shuffle([...files, random.pick(files)])) await merge([file]);
    expect(await contents()).toEqual(atOnce);
  }
}

async function expectNothingLost({ answers, bosses, bestRounds, shrineStars, sprintBests, trips }) {
  const [{ children }, sessions] = [await everything(), await everyChild()];
  const sessionOf = (card) => sessions.find(({ player }) => player.value.cards.some(({ id }) => id === card));
  const storedAnswers = children.flatMap(({ card, answers }) => answers.map(({ id }) => `${card.id} ${id}`));
  expect(storedAnswers.sort()).toEqual(answers.map(({ card, id }) => `${card} ${id}`).sort());

  for (const { card, mode, round } of bestRounds)
    expect(stateOf(sessionOf(card), mode).furthest).toBeGreaterThanOrEqual(round);
  for (const { card, id, level, stars } of shrineStars)
    expect(stateOf(sessionOf(card), 'shrines')[id].levels[level].stars).toBeGreaterThanOrEqual(stars);
  for (const { card, course, right } of sprintBests)
    expect(stateOf(sessionOf(card), 'sprint').bests[course].right).toBeGreaterThanOrEqual(right);
  for (const { card, story, errand } of trips) {
    expect(stateOf(sessionOf(card), 'today').story).toBeGreaterThanOrEqual(story);
    expect(stateOf(sessionOf(card), 'today').errands).toContain(errand);
  }
  const missing = bosses.filter((boss) => !hasBoss(stateOf(sessionOf(boss.card)), boss));
  expect(missing.filter(({ givenUp }) => !givenUp)).toEqual([]);

  for (const boss of missing) {
    const child = sessionOf(boss.card);
    if (hasBoss(stateOf(child), boss)) continue;
    const earlier = earlierGames(child).find(
      ({ save }) => save.game === 'adventure' && hasBoss(save.state, boss),
    );
    expect(earlier, 'an earlier game with the boss').toBeDefined();
    await bringBack(child, earlier);
    expect(hasBoss(stateOf(await Session.open(child.player.value)), boss)).toBe(true);
  }
  return missing.length;
}

async function expectEveryPiece({ work }) {
  const plans = plansIn((await storedRoster()).settings);
  expect([...work].filter(([id, fate]) => fate === 'kept' && !(plans.work[id] && plans.place[id]))).toEqual(
    [],
  );
  return (await everyChild()).some(({ record }) =>
    record.answers.some(({ goal }) => goal?.startsWith(PLANNED)),
  );
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Gives what the children have between them, to show that the play came to it. */
async function expectEveryReward({ tripShells, earnings }) {
  const { children } = await everything();
  const reached = [];
  for (const child of await everyChild()) {
    const isOwn = ({ card }) => child.player.value.cards.some(({ id }) => id === card);
    await collect(child);
    expect(await collect(child)).toEqual({ shells: 0, ribbons: 0 });
    await child.saver.save();
    const [kept, rewards] = [keptBy(child), rewardsIn(child)];

    const once = earnings.filter(isOwn).flatMap(({ earned }) => Object.entries(earned));
    expect(once.filter(([name, count]) => !(kept.earned[name] >= count))).toEqual([]);
    expect(sum(Object.values(earnedOf(kept, 'found')))).toBe(
      sum(tripShells.filter(isOwn).map(({ shells }) => shells)),
    );
    for (const [name, shells] of Object.entries(earnedOf(kept, 'shells'))) {
      const given = children.flatMap(({ card, answers }) =>
        answers.filter(({ writer }) => `${writer}/${card.id}` === name),
      );
      expect(shells).toBeLessThanOrEqual(
        SHELLS.answer * given.filter(({ outcome }) => outcome === 'right').length,
      );
    }

    const { placed, stored, displaced } = layoutOf(kept, WARES);
    const clash = (a, b) => a !== b && a.thing.layer === b.thing.layer && overlap(a.box, b.box);
    expect(placed.filter((a) => placed.some((b) => clash(a, b)))).toEqual([]);
    expect(new Set([...placed, ...stored].map(({ thing }) => thing.id))).toEqual(rewards.bought);
    const signs = {
      displaced: displaced.length,
      overspent: earnedOf(kept, 'forgiven').shells,
      follower: rewards.follower,
    };
    reached.push(...Object.keys(signs).filter((sign) => signs[sign]));
  }
  return reached;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test(
  'tablets with wrong clocks end the same in any order, and lose no answer, boss, star, best round, shell, thing or friend',
  async () => {
    const done = new Set();
    let broughtBack = 0;
    const property = fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => {
      const [random, ids] = [createRandom(seed), createRandom(~seed)];
      vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) =>
        array.map(() => ids.int(0, 2 ** 32 - 1)),
      );
      const cart = new Cart(random);
      await cart.handOut();
      if (random.chance(0.5)) await cart.shopApart();
      for (let step = 0; step < STEPS; step++) await cart.step();
      try {
        await expectTheSameEverywhere(cart, random);
        if (await expectEveryPiece(cart)) done.add('planned answers');
        broughtBack += await expectNothingLost(cart);
        for (const sign of await expectEveryReward(cart)) done.add(sign);
      } catch (error) {
        error.message += `\nafter ${cart.steps.join(', ')}`;
        throw error;
      }
      for (const step of cart.steps) done.add(step.split(' ')[1]);
    });
    await fc.assert(property, { seed: 13, numRuns: 12 });
    expect([...done]).toEqual(
      expect.arrayContaining([
        'shrine',
        'sprint',
        'reward',
        'trip',
        'newGame',
        'travelCode',
        'delete',
        'undelete',
        'join',
        'part',
        'erasedInPlay',
      ]),
    );
    expect([...done]).toEqual(
      expect.arrayContaining(['displaced', 'overspent', 'follower', 'planned answers']),
    );
    expect(broughtBack).toBeGreaterThan(0);
  },
  300_000 * Number(process.env.SOAK_TIMES ?? 1),
);
