import { CATALOG } from '../../content/adventure/catalog';
import type { Adventure } from '../../rules/adventure/adventure';
import type { Enemy, Region } from '../../rules/regions/region';
import type { Bout } from '../../rules/battle/move';
import type { Context, Refusal } from '../../rules/adventure/move';
import { boutOf } from '../../rules/adventure/battles';
import { isIsland } from '../../rules/adventure/islands';
import { play, type Command } from '../../rules/adventure/play';
import { currentRegion } from '../../rules/adventure/progress';
import { questionsGoal } from '../../rules/goals/goals';
import { assignedWork, withAssignedTables } from '../../rules/goals/steer';
import { skillsAtGrade } from '../../rules/learner/at-grade';
import { assignedQuestion, chooseQuestion } from '../../rules/learner/choose-question';
import { skillsAtMyLevel } from '../../rules/learner/shortlist';
import type { Player } from '../../rules/players/player';
import { wayToPlay } from '../../rules/players/way-to-play';
import type { Skill } from '../../rules/questions/skill';
import { beat } from '../../rules/rewards/beat';
import { BattleGame } from '../battle/battle-game';
import { now } from '../days/clock';
import { follower } from '../friends/follower';
import { commitAnswer } from '../questions/commit-answer';
import { readingAloud } from '../sound/read-aloud';

/** A running adventure: commands go in and are saved; a state and events come out. */
export class AdventureGame extends BattleGame<Adventure> {
  get region(): Region {
    return currentRegion(this.state.value, CATALOG);
  }

  get onIsland(): boolean {
    return isIsland(this.state.value.region);
  }

  get bout(): Bout {
    return boutOf(this.state.value, this.context);
  }

  get skillsInPlay(): readonly Skill[] {
    const player = this.session.player.value;
    const goal = questionsGoal(player.goals);
    const { battle } = this.state.value;
    const ids = goal?.skills ?? this.adaptiveSkills(player);
    return CATALOG.skills.filter(({ id }) => ids.includes(id) || id === battle?.question.skill);
  }

  private adaptiveSkills(player: Player): string[] {
    const { wanderers, boss } = this.region;
    const cast = [...new Set(wanderers), boss];
    if (this.onIsland) return cast.flatMap((enemy) => this.skillsOnIsland(enemy)).map(({ id }) => id);
    if (wayToPlay(player).source === 'by-region') return cast.flatMap(({ skills }) => skills);
    return skillsAtMyLevel(this.pupil).map(({ id }) => id);
  }

  /** What an island's enemy asks this child. */
  skillsOnIsland({ skills }: Enemy): Skill[] {
    return skillsAtGrade(this.pupil, skills);
  }

  private get pupil() {
    const { learner, player } = this.session;
    return { learner: learner.value, ceiling: player.value.teacher.ceiling, skills: CATALOG.skills };
  }

  get context(): Context {
    const { player, learner, record } = this.session;
    const { pace, source, answers, inBattles } = wayToPlay(player.value);
    const { ceiling } = player.value.teacher;
    const goal = questionsGoal(player.value.goals);
    // A question that is asked again after a pause comes straight from the catalog, and must be another fact.
    const asked = () => [...record.answers, this.state.peek().battle?.question ?? {}];
    return {
      catalog: goal ? { ...CATALOG, skills: withAssignedTables(CATALOG.skills, goal, asked) } : CATALOG,
      pace,
      way: this.onIsland ? answers : inBattles,
      readAloud: readingAloud.value,
      helper: follower.value,
      firstQuestion: !record.answers.some(({ mode }) => mode === 'adventure'),
      chooseQuestion: (topics, random, way) => {
        const child = { learner: learner.peek(), way, now: now() };
        return goal
          ? assignedQuestion(
              { ...child, ...assignedWork(CATALOG.skills, goal, record.answers), harder: topics.harder },
              random,
            )
          : chooseQuestion({ ...child, skills: CATALOG.skills, source, topics, ceiling }, random);
      },
    };
  }

  send(command: Command): Refusal | undefined {
    if (this.saving) return 'not-asking';
    const { adventure, events, refused } = play(this.state.peek(), command, this.context);
    if (refused) return refused;

    const answered = events.find((event) => event.type === 'answered');
    const won = events.some(({ type }) => type === 'won') && adventure.battle;
    const edit = won ? beat(this.bout.enemyOf(won.foe).id) : undefined;
    const saved = answered
      ? commitAnswer(this.session, answered.marking, 'adventure', {
          game: 'adventure',
          state: adventure,
          edit,
        })
      : this.session.saveGame('adventure', adventure, { edit });
    this.show(adventure, events, answered && saved);
  }
}
