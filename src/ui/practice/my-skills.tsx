import { useSignal } from '@preact/signals';
import { goalSkills } from '../../app/classroom/goals';
import { leaveMode } from '../../app/navigation';
import type { Session } from '../../app/session';
import { SKILLS, TOPICS } from '../../content/skills';
import { masteryOf } from '../../rules/learner/mastery';
import { dueSkills } from '../../rules/learner/review';
import type { Skill } from '../../rules/questions/skill';
import { GoalPart } from '../classroom/codes/goal-part';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useBack } from '../kit/hooks';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { PlayerChip } from '../title/player-chip';
import { counted } from '../wording';
import { PLANTS } from './plants';

interface Props {
  session: Session;
  onPractice(skills: readonly Skill[], typed: boolean): void;
}

interface Pick {
  title: string;
  icon: string;
  skills: readonly Skill[];
}

function HowToAnswer({
  pick,
  onPractice,
  onClose,
}: {
  pick: Pick;
  onPractice: Props['onPractice'];
  onClose(): void;
}) {
  return (
    <Dialog title={pick.title} icon={pick.icon} onClose={onClose}>
      <p class="prose">Ten questions, and no timer. How do you want to answer?</p>
      <div class="tile-row">
        <Button
          icon="shared/choices"
          class="tile"
          main
          testId="practice-choices"
          onPress={() => onPractice(pick.skills, false)}
        >
          Pick one
        </Button>
        <Button
          icon="shared/keypad"
          class="tile"
          testId="practice-keypad"
          onPress={() => onPractice(pick.skills, true)}
        >
          Type it
        </Button>
      </div>
    </Dialog>
  );
}

/** The child's progress, as a garden with a bed for each topic. */
export function MySkills({ session, onPractice }: Props) {
  const pick = useSignal<Pick | null>(null);
  const learner = session.learner.value;
  const due = dueSkills(learner, SKILLS, Date.now());
  const assigned = goalSkills(session);
  useBack(leaveMode);

  const start = (
    <>
      <Button icon="menu/back" label="Back" testId="back" onPress={leaveMode} />
      <PlayerChip session={session} />
    </>
  );
  return (
    <div class="screen garden">
      <TopBar start={start} />
      <div class="garden-head">
        <h1>My skills</h1>
        <ul class="legend">
          {Object.values(PLANTS).map(({ sprite, word }) => (
            <li key={word}>
              <Sprite name={sprite} /> {word}
            </li>
          ))}
        </ul>
        <GoalPart part="GoalTag" session={session} />
        {assigned.length > 0 && (
          <Button
            icon="shared/target"
            main
            testId="practice-goal"
            onPress={() => (pick.value = { title: 'My goal', icon: 'shared/target', skills: assigned })}
          >
            Practice my goal
          </Button>
        )}
        {due.length > 0 && (
          <Button
            icon="menu/history"
            main={assigned.length === 0}
            testId="practice-due"
            onPress={() => (pick.value = { title: 'Review', icon: 'menu/history', skills: due })}
          >
            Review {counted(due.length, 'skill')}
          </Button>
        )}
      </div>
      {TOPICS.map(({ name, skills }) => (
        <section key={name} class="bed panel">
          <h2>{name}</h2>
          <div class="plants">
            {skills.map((skill) => {
              const mastery = masteryOf(learner, skill.id);
              const { sprite, word } = PLANTS[mastery];
              return (
                <Button
                  key={skill.id}
                  icon={sprite}
                  class={`tile plant ${mastery}`}
                  testId={`skill-${skill.id}`}
                  onPress={() => (pick.value = { title: skill.name, icon: sprite, skills: [skill] })}
                >
                  {skill.name}
                  <span class="unseen">: {word}</span>
                  {due.includes(skill) && (
                    <Sprite name="menu/history" label="Time to review" class="icon due" />
                  )}
                </Button>
              );
            })}
          </div>
        </section>
      ))}
      {pick.value && (
        <HowToAnswer pick={pick.value} onPractice={onPractice} onClose={() => (pick.value = null)} />
      )}
    </div>
  );
}
