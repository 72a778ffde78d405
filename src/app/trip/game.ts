import { SKILLS } from '../../content/skills';
import type { Bout } from '../../rules/battle/move';
import { currentGoal } from '../../rules/goals/goals';
import { withAssignedTables } from '../../rules/goals/steer';
import { wayToPlay } from '../../rules/players/way-to-play';
import type { Skill } from '../../rules/questions/skill';
import type { Region } from '../../rules/regions/region';
import { beat, findShells, keep, together } from '../../rules/rewards/changes';
import type { Change } from '../../rules/rewards/rewards';
import { boutOf, hasNeverFought } from '../../rules/trip/battles';
import { endsChapter } from '../../rules/trip/chapter';
import { isFinished, legOf, SECRET_SHELLS, type Context, type Refusal } from '../../rules/trip/move';
import { play, type Command, type Result } from '../../rules/trip/play';
import { talkSkills } from '../../rules/trip/talks';
import type { Today, Trip } from '../../rules/trip/today';
import { battleSkills } from '../../rules/trip/topics';
import { BattleGame } from '../battle/battle-game';
import { now } from '../days/clock';
import { follower } from '../friends/follower';
import type { Session } from '../players/session';
import { commitAnswer } from '../questions/commit-answer';
import { collect, tripReward } from '../rewards/collect';
import { readingAloud } from '../sound/read-aloud';
import type { Outing } from './outing';

/** A running trip: commands go in and are saved, each with what it earned; a state and events come out. */
export class TripGame extends BattleGame<Today> {
  private latest: Trip;

  constructor(
    session: Session,
    today: Today,
    trip: Trip,
    readonly outing: Outing,
  ) {
    super(session, today);
    this.latest = trip;
  }

  /** Once Mimi has gone home, it is the trip as it ended. */
  get trip(): Trip {
    return (this.latest = this.state.value.trip ?? this.latest);
  }

  get region(): Region {
    return this.outing.region;
  }

  get bout(): Bout {
    return boutOf(this.trip, this.context);
  }

  get skillsInPlay(): readonly Skill[] {
    const { trip, context } = this;
    const asking = this.state.value.battle ?? trip.talk;
    const ahead = [...battleSkills(context), ...(asking ? [] : talkSkills(trip.stops[legOf(trip)], context))];
    const ids = [...ahead.map(({ id }) => id), asking?.question.skill, ...(trip.talk?.skills ?? [])];
    return SKILLS.filter(({ id }) => ids.includes(id));
  }

  get context(): Context {
    const { player, learner, record } = this.session;
    const { pace, answers } = wayToPlay(player.value);
    const goal = currentGoal(player.value.goals);
    const asked = () => [...record.answers, this.state.peek().battle?.question ?? {}];
    return {
      region: this.region,
      learner: learner.value,
      record: record.answers,
      skills: goal ? withAssignedTables(SKILLS, goal, asked) : SKILLS,
      ceiling: player.value.teacher.ceiling,
      goal,
      now: now(),
      pace,
      way: answers,
      readAloud: readingAloud.value,
      helper: follower.value,
      firstQuestion: hasNeverFought(this.state.peek(), record.answers),
    };
  }

  send(command: Command): Refusal | undefined {
    if (this.saving) return 'not-asking';
    const result = play(this.state.peek(), command, this.context);
    const { today, events, refused } = result;
    if (refused) return refused;

    const answered = events.find((event) => event.type === 'answered');
    const edit = this.earn(result);
    const saved = answered
      ? commitAnswer(this.session, answered.marking, 'trip', { game: 'today', state: today })
      : this.session.saveGame('today', today, { edit });
    this.show(today, events, answered && saved);
  }

  /** Pays for the answers and rooms, and adds that to what the ending shows. */
  async collect(): Promise<void> {
    const gain = await collect(this.session);
    if (gain.shells + gain.ribbons > 0) this.send({ type: 'earn', ...gain });
  }

  /** The rewards that land in one transaction with a command's result. It notes their shells in that result. */
  private earn({ today: { trip }, events }: Result): Change | undefined {
    const {
      session,
      trip: before,
      outing: { chapter },
    } = this;
    if (!trip) return undefined;
    if (events.some(({ type }) => type === 'won')) return beat(this.bout.enemyOf(legOf(before)).id);
    if (trip.foundSecret && !before.foundSecret) {
      trip.earned.shells += SECRET_SHELLS;
      return findShells(`secret-${trip.seed}`, SECRET_SHELLS);
    }
    if (!isFinished(trip) || isFinished(before)) return undefined;
    const { shells, change } = tripReward(session, trip.minutes, trip.asked);
    trip.earned.shells += shells;
    return chapter && endsChapter(trip.episode ?? 0) ? together(change, keep(chapter.keepsake.id)) : change;
  }
}
