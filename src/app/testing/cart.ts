// A cart of tablets with wrong clocks, used at random through the game's own verbs, and a ledger of what was earned.
import { vi } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { THINGS } from '../../content/village/things';
import { newAdventure, progressIn } from '../../rules/adventure/progress';
import { assignmentCode, travelCode } from '../../rules/codes/codes';
import {
  addWork,
  inTurn,
  moveWork,
  removeWork,
  setGroup,
  setLock,
  shiftWork,
} from '../../rules/plans/changes';
import { classesOf, LOCKS, piecesOf } from '../../rules/plans/plan';
import { someWork } from '../../rules/plans/work';
import { afterRoom } from '../../rules/shrines/levels';
import { SPRINTS_PROGRESS } from '../../rules/sprint/progress';
import { progressToCarry } from '../../rules/travel/travel-progress';
import { beat, buy, follow, giveRibbon, keep, together, wear } from '../../rules/rewards/changes';
import { layoutOf, put } from '../../rules/village/layout';
import { gatherChild } from '../../storage/backup/gather';
import { newId } from '../../storage/ids';
import { classFile, collect, deviceBackup, merge } from '../../storage/testing/backups';
import { eraseDatabase, newDevice, useDevice } from '../../storage/testing/fresh-database';
import { fileText, SOME_TIME, someAnswer } from '../../testing/children';
import { DefenseDriver } from '../../testing/defense-driver';
import { withBest } from '../../testing/sprints';
import { someToday } from '../../testing/trips';
import { someRibbons } from '../../testing/villages';
import { readyClass } from '../camera/classes';
import { handIn, handOut, move } from '../camera/send';
import * as teacher from '../classroom/roster';
import { enterCode } from '../codes/enter-code';
import { countToday } from '../days/days-of-use';
import { leaveGoal } from '../goals/goals';
import { bringBackPack, listPacks, removePack, savePack } from '../packs/packs';
import { keeperOfPlans } from '../plans/keeper';
import { changePlans } from '../plans/plans';
import { addPlayer } from '../players/players';
import { loadRoster } from '../players/roster';
import { Session } from '../players/session';
import { collect as collectRewards, tripReward } from '../rewards/collect';
import { keptBy } from '../rewards/rewards';
import { bringBack, earlierGames } from '../saves/earlier-games';
import { keeperOf } from '../shrines/keeper';
import { travel } from '../travel/travel';
import { holds, receives } from './camera';
import { answers, stateOf, storedRoster } from './tablet';

const DAY = 86_400_000;
const CLOCKS = [0, ...[-365, -1, 0, 0, 1, 365, 4000].map((days) => SOME_TIME + days * DAY)];
const REGIONS = CATALOG.regions.map(({ id }) => id);
const CODES = [5, 10].map((target) =>
  assignmentCode({ skills: ['add-within-20'], tables: [], level: null, pace: null, target }),
);
const QUESTIONS = [{ question: 'Peru?', answers: ['Lima', 'Quito'], correct: [0], typed: false }];
const TOPICS = { arcade: null, learning: { difficulty: 'easy', subjects: ['math'] } };

/** Few and cheap, so that tablets buy the same things and want the same spots. */
export const WARES = THINGS.filter(({ price, pieces }) => price <= 30 && !pieces).slice(0, 5);
const ENEMIES = ['plus-piglet', 'tally-goose'];

export const hasBoss = (adventure, { region, mode, stars }) =>
  Boolean(adventure) && progressIn(adventure, region)[mode].stars >= stars;

export class Cart {
  readonly tablets = ['A', 'B', 'C'].map((name) => ({ ...newDevice(name), name, clock: SOME_TIME }));
  /** Every file that was ever made. Any can turn up again. */
  readonly files = [];
  readonly answers = [];
  /** `givenUp` once the child has put another game in place of one that held it. */
  readonly bosses = [];
  readonly bestRounds = [];
  readonly shrineStars = [];
  readonly sprintBests = [];
  /** How many of the story's trips a child had finished, and the errand of the last. */
  readonly trips = [];
  /** The shells of each trip. */
  readonly tripShells = [];
  /** All that a card had earned, each time that its rewards changed. */
  readonly earnings = [];
  /** By id, each piece that was planned, and whether any teacher has removed it. */
  readonly work = new Map();
  readonly steps = [];
  /** Sets of cards that a teacher has, at some time, called one child. */
  private readonly joined = [];

  constructor(private readonly random) {}

  async handOut() {
    this.pickUp(this.tablets[0]);
    await teacher.addPlayers(['Ana', 'Ben'].map((name) => ({ name, grade: 3 })));
    await this.changePack();
    await readyClass(undefined, 3);
    this.files.push(await classFile());
    for (const tablet of this.tablets) await merge([this.pickUp(tablet) && this.files[0]]);
  }

  /** A child earns on one tablet and spends those shells on all of them, which chance alone seldom brings about. */
  async shopApart() {
    const firstChild = async () => Session.open((await storedRoster()).players[0]);
    this.pickUp(this.tablets[0]);
    await this.finishTrip(await firstChild());
    const file = await deviceBackup();
    for (const tablet of this.tablets) {
      await merge([this.pickUp(tablet) && file]);
      await this.visitVillage(await firstChild());
    }
  }

  pickUp(tablet) {
    vi.setSystemTime((tablet.clock += 60_000));
    return useDevice(tablet);
  }

  async step() {
    const { random } = this;
    const tablet = this.pickUp(random.pick(this.tablets));
    const { players, deleted } = await storedRoster();
    for (const { cards } of players) this.joined.push(cards.map(({ id }) => id));
    const verbs =
      players.length > 0
        ? this.verbs(tablet, random.pick(players), deleted)
        : { signUp: [1, () => this.signUp()] };
    const name = random.pick(Object.entries(verbs).flatMap(([verb, [weight]]) => Array(weight).fill(verb)));
    this.steps.push(`${tablet.name}: ${name}`);
    await verbs[name][1]();
  }

  private verbs(tablet, player, deleted) {
    const { random } = this;
    const asChild = (act) => async () => {
      const session = await Session.open(player);
      await act(session);
      await session.saver.save();
    };
    const newGame = () => newAdventure({ regionId: random.pick(REGIONS), seed: random.int(0, 999) }, CATALOG);
    return {
      play: [8, asChild((session) => this.playAdventure(session))],
      defend: [2, asChild((session) => this.defend(session, random.pick(['arcade', 'learning'])))],
      shrine: [3, asChild((session) => this.playShrine(session))],
      sprint: [2, asChild((session) => this.sprint(session))],
      trip: [3, asChild((session) => this.goOnTrip(session))],
      reward: [4, asChild((session) => this.finishTrip(session))],
      village: [8, asChild((session) => this.visitVillage(session))],
      newGame: [
        2,
        asChild((session) => this.givingUp(session).saveGame('adventure', newGame(), { replaces: true })),
      ],
      bringBackGame: [1, asChild((session) => this.bringBackGame(session))],
      travelCode: [2, asChild((session) => this.typeTravelCode(session))],
      assignment: [
        2,
        asChild((session) =>
          random.chance(0.8) ? enterCode(session, random.pick(CODES)) : leaveGoal(session),
        ),
      ],
      plan: [3, () => this.changePlan(player)],
      plannedWork: [3, asChild((session) => this.doPlannedWork(session))],
      childEdits: [2, asChild((session) => this.childEdits(session))],
      erasedInPlay: [1, asChild((session) => this.eraseInPlay(session))],
      signUp: [2, () => this.signUp()],
      teacherEdits: [
        2,
        () =>
          teacher.changePlayers(
            random.pick([null, player.id]),
            random.pick([{ grade: random.int(1, 7) }, { pace: 'relaxed' }, { pace: null }]),
          ),
      ],
      rename: [1, () => teacher.changePlayers(player.id, { name: random.pick(['Ana', 'Ben', 'Cy']) })],
      newPassword: [1, () => teacher.resetPassword(player)],
      delete: [1, () => teacher.removePlayer(player)],
      undelete: [deleted.length > 0 ? 8 : 0, () => teacher.bringBackPlayer(random.pick(deleted))],
      part: [player.cards.length > 1 ? 12 : 0, () => teacher.partPlayer(player)],
      packs: [2, () => this.changePack()],
      clockJumps: [
        3,
        () => this.pickUp(Object.assign(tablet, { clock: random.pick(CLOCKS) })) && countToday(),
      ],
      backUp: [5, async () => this.files.push(await deviceBackup())],
      backUpChild: [1, async () => this.files.push(fileText(await collect(gatherChild([player.id]))))],
      classFile: [1, async () => this.files.push(await classFile())],
      handIn: [1, () => this.showToCamera(tablet, handIn)],
      handOut: [1, () => this.showToCamera(tablet, async (to) => (await handOut(to)).plain)],
      move: [1, () => this.showToCamera(tablet, async (within) => move(await Session.open(player), within))],
      merge: [6, () => merge(this.someFiles())],
      join: [4, () => merge(this.someFiles(), { sameNames: [player.name.toLowerCase()] })],
    };
  }

  /** A tablet whose database was erased has no class. */
  private async showToCamera(tablet, make) {
    const inClass = await holds(tablet);
    const streams = inClass ? await make(inClass) : [];
    await holds(this.random.pick(this.tablets));
    await receives(streams);
  }

  private someFiles() {
    return [this.files.at(-1), this.random.pick(this.files)].slice(this.random.int(0, 1));
  }

  private signUp() {
    return addPlayer({
      name: this.random.pick(['Ana', 'Ben']),
      cat: this.random.int(1, 8),
      outfit: this.random.int(1, 12),
      grade: this.random.int(1, 7),
    });
  }

  private async answer(session, times) {
    await answers(session, times, { outcome: this.random.pick(['right', 'right', 'wrong']), level: 2 });
    for (const { id } of session.record.answers.slice(-times)) this.answers.push({ card: session.card, id });
  }

  private async playAdventure(session) {
    const { random } = this;
    const adventure = structuredClone(
      stateOf(session) ?? newAdventure({ regionId: REGIONS[0], seed: 1 }, CATALOG),
    );
    const boss = {
      region: random.pick(REGIONS),
      mode: random.pick(['normal', 'hard']),
      stars: random.int(1, 3),
    };
    const progress = (adventure.progress[boss.region] = progressIn(adventure, boss.region));
    progress[boss.mode] = {
      beaten: [],
      wins: 8,
      bossBeaten: true,
      stars: Math.max(boss.stars, progress[boss.mode].stars),
    };
    const times = random.int(1, 4);
    adventure.stats.answered += times;
    await Promise.all([this.answer(session, times), session.saveGame('adventure', adventure)]);
    this.bosses.push({ ...boss, card: session.card, givenUp: false });
  }

  private async defend(session, mode) {
    const before = stateOf(session, mode);
    const round = this.random.int(1, 20);
    const { saved } = new DefenseDriver().with({ round, topics: TOPICS[mode] });
    await session.saveGame(mode, { ...saved, furthest: Math.max(round, before?.furthest ?? 0) });
    this.bestRounds.push({ card: session.card, mode, round });
  }

  private playShrine(session) {
    const [id, level] = [this.random.pick(['hop', 'ice']), this.random.int(1, 2)];
    const keeper = keeperOf(session, id);
    for (let rooms = this.random.int(3, 8); rooms > 0; rooms--) {
      const { shrine, stars } = afterRoom(keeper.progress(), level, this.random.chance(0.85));
      void keeper.save(shrine);
      if (stars > 0) this.shrineStars.push({ card: session.card, id, level, stars });
    }
  }

  private sprint(session) {
    const [course, right] = [this.random.pick(['add-10', 'times-6-7']), this.random.int(3, 30)];
    const state = withBest(course, right);
    this.sprintBests.push({ card: session.card, course, right });
    return session.saveGame('sprint', SPRINTS_PROGRESS.join(state, stateOf(session, 'sprint') ?? state));
  }

  /** Finishes a trip of the story, and is left partway through the next. */
  private async goOnTrip(session) {
    const before = stateOf(session, 'today');
    const [story, errand] = [(before?.story ?? 0) + 1, this.random.pick(['post', 'ice', 'dig', 'ferry'])];
    const errands = [...new Set([...(before?.errands ?? []), errand])];
    await session.saveGame('today', { ...someToday({ leg: this.random.int(0, 4) }), story, errands });
    this.trips.push({ card: session.card, story, errand });
  }

  private async finishTrip(session) {
    const marking = { ...someAnswer(0), skill: 'times-tables', level: 2 };
    const answer = session.recordAnswer(marking, 'trip');
    const { shells, change } = tripReward(session, 8, 1);
    const won = [keep(`keepsake-${this.random.int(1, 5)}`), beat(this.random.pick(ENEMIES))];
    await session.saver.save({
      answers: [answer],
      edits: [together(change, ...won, someRibbons(this.random.int(1, 4)))],
    });
    this.answers.push({ card: session.card, id: answer.id });
    this.tripShells.push({ card: session.card, shells });
    this.noteEarnings(session);
  }

  private async visitVillage(session) {
    const { random } = this;
    const [ware, enemy] = [random.pick(WARES), random.pick(ENEMIES)];
    await collectRewards(session);
    for (const change of [buy(ware), wear('head', ware.id), giveRibbon(enemy), follow(enemy)])
      await session.edit(change);
    const { plot, placed, stored } = layoutOf(keptBy(session), WARES);
    const spot = { column: 20 + random.int(0, 1), row: plot.row };
    for (const piece of [...stored, ...placed].slice(0, 1))
      await session.edit(put(piece, random.chance(0.9) ? spot : null, WARES));
    this.noteEarnings(session);
  }

  private noteEarnings({ card, saver }) {
    this.earnings.push({ card, earned: saver.cards.value.find(({ id }) => id === card).earned });
  }

  private givingUp(session) {
    const own = new Set(session.player.value.cards.map(({ id }) => id));
    for (let size = 0; size < own.size;) {
      size = own.size;
      for (const cards of this.joined)
        if (cards.some((id) => own.has(id))) for (const id of cards) own.add(id);
    }
    for (const boss of this.bosses) boss.givenUp ||= own.has(boss.card) && hasBoss(stateOf(session), boss);
    return session;
  }

  private async bringBackGame(session) {
    const earlier = earlierGames(session);
    if (earlier.length === 0) return;
    const chosen = this.random.pick(earlier);
    await bringBack(chosen.save.game === 'adventure' ? this.givingUp(session) : session, chosen);
  }

  private typeTravelCode(session) {
    const friends = newAdventure({ regionId: this.random.pick(REGIONS), seed: 1 }, CATALOG);
    friends.progress[REGIONS[0]].normal.stars = this.random.int(0, 3);
    return travel(
      session,
      enterCode(session, travelCode(progressToCarry(friends, this.random.int(0, 7), CATALOG))).plan,
    );
  }

  private childEdits(session) {
    const { random } = this;
    session.changeSettings(
      random.pick([{ leftHanded: random.chance(0.5) }, { musicVolume: random.int(0, 10) / 10 }]),
    );
    session.changeProfile({
      name: session.player.value.name,
      cat: random.int(1, 8),
      outfit: random.int(1, 12),
      grade: random.int(1, 7),
    });
  }

  /** Only the child who is playing is in memory, so the teacher's backup is what saves the others. */
  private async eraseInPlay(session) {
    const backup = await deviceBackup();
    await this.playAdventure(session);
    await eraseDatabase();
    await this.answer(session, 1);
    this.files.push(backup);
  }

  private changePlan(player) {
    const { random } = this;
    return changePlans((plans) => {
      const [id] = classesOf(plans);
      const plan = random.pick([id, id, 'reds', player.id]);
      const pieces = piecesOf(plans, id).slice(-1);
      const work = someWork(['add-within-20'], random.pick([3, 5]));
      const added = newId();
      const [adding, ...others] = [
        addWork(plans, plan, { [added]: work }),
        { work: Object.fromEntries(pieces.map((piece) => [piece.id, work])) },
        moveWork(plans, pieces, plan),
        shiftWork(plans, pieces[0]?.id, -1),
        removeWork(pieces),
        setGroup(plans, 'reds', { name: `Reds ${random.int(1, 9)}`, class: id }, [player]),
        setLock(plan, 'arcade', random.pick(LOCKS)),
      ];
      const other = random.pick(others);
      for (const [piece, value] of Object.entries(other.work ?? {}))
        if (!value) this.work.set(piece, 'removed');
      this.work.set(added, 'kept');
      return inTurn(adding, other);
    });
  }

  private async doPlannedWork(session) {
    await loadRoster();
    keeperOfPlans(() => false).follow(session);
    await this.answer(session, this.random.int(1, 3));
  }

  private async changePack() {
    const { random } = this;
    const { packs, deleted } = await listPacks();
    if (deleted.length > 0 && random.chance(0.5)) return bringBackPack(random.pick(deleted).pack);
    if (packs.length > 0 && random.chance(0.5)) return removePack(random.pick(packs));
    const id = packs.length > 0 ? random.pick(packs).id : newId();
    return savePack({ id, name: `Quiz ${random.int(1, 99)}`, questions: QUESTIONS });
  }
}
