import { CATALOG } from '../../content/adventure/catalog';
import type { Adventure } from '../../rules/adventure/adventure';
import type { Region } from '../../rules/regions/region';
import type { Bout } from '../../rules/battle/move';
import type { Context, Refusal } from '../../rules/adventure/move';
import { boutOf } from '../../rules/adventure/battles';
import { play, type Command } from '../../rules/adventure/play';
import { currentRegion } from '../../rules/adventure/progress';
import { currentGoal } from '../../rules/goals/goals';
import { assignedWork, withAssignedTables } from '../../rules/goals/steer';
import { assignedQuestion, chooseQuestion } from '../../rules/learner/choose-question';
import { skillsAtMyLevel } from '../../rules/learner/shortlist';
import type { Player } from '../../rules/players/player';
import { wayToPlay } from '../../rules/players/way-to-play';
import type { Skill } from '../../rules/questions/skill';
import { BattleGame } from '../battle/battle-game';
import { commitAnswer } from '../questions/commit-answer';
import { readingAloud } from '../sound/read-aloud';

/** A running adventure: commands go in and are saved; a state and events come out. */
export class AdventureGame extends BattleGame<Adventure> {
  get region(): Region {
    return currentRegion(this.state.value, CATALOG);
  }

  get bout(): Bout {
    return boutOf(this.state.value, this.context);
  }

  get skillsInPlay(): readonly Skill[] {
    const player = this.session.player.value;
    const goal = currentGoal(player.goals);
    const { battle } = this.state.value;
    const ids = goal?.skills ?? this.adaptiveSkills(player);
    return CATALOG.skills.filter(({ id }) => ids.includes(id) || id === battle?.question.skill);
  }

  private adaptiveSkills(player: Player): string[] {
    const { wanderers, boss } = this.region;
    if (wayToPlay(player).source === 'by-region') return [...wanderers, boss].flatMap(({ skills }) => skills);
    const child = { learner: this.session.learner.value, ceiling: player.teacher.ceiling };
    return skillsAtMyLevel({ ...child, skills: CATALOG.skills }).map(({ id }) => id);
  }

  get context(): Context {
    const { player, learner, record } = this.session;
    const { pace, source, inBattles } = wayToPlay(player.value);
    const { ceiling } = player.value.teacher;
    const goal = currentGoal(player.value.goals);
    // A question that is asked again after a pause comes straight from the catalog, and must be another fact.
    const asked = () => [...record.answers, this.state.peek().battle?.question ?? {}];
    return {
      catalog: goal ? { ...CATALOG, skills: withAssignedTables(CATALOG.skills, goal, asked) } : CATALOG,
      pace,
      way: inBattles,
      readAloud: readingAloud.value,
      firstQuestion: !record.answers.some(({ mode }) => mode === 'adventure'),
      chooseQuestion: (topics, random, way) => {
        const child = { learner: learner.peek(), way, now: Date.now() };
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
    const saved = answered
      ? commitAnswer(this.session, answered.marking, 'adventure', { game: 'adventure', state: adventure })
      : this.session.saveGame('adventure', adventure);
    this.show(adventure, events, answered && saved);
  }
}
