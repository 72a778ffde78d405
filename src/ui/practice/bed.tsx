import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import type { Learner } from '../../rules/learner/learner';
import { masteryOf } from '../../rules/learner/mastery';
import type { Skill } from '../../rules/questions/skill';
import type { Unit } from '../../rules/questions/unit';
import { Button } from '../kit/button';
import { Sprite } from '../kit/sprite';
import { PLANTS } from '../rounds/plants';
import { Sign } from './signs/sign';

interface Props {
  unit: Unit;
  learner: Learner;
  due: readonly Skill[];
  assigned: readonly Skill[];
  next: Skill | undefined;
  onPick(skill: Skill): void;
}

/** A unit, with a plant and a sign for each skill. */
export function Bed({ unit: { name, skills }, learner, due, assigned, next, onPick }: Props) {
  // Rows of about one length, so that no plant is left alone in the last.
  const across = (most: number) => Math.ceil(skills.length / Math.ceil(skills.length / most));
  return (
    <section class="bed" style={{ '--of-six': across(6), '--of-four': across(4) }}>
      <h2>{shown(name)}</h2>
      <div class="plants">
        {skills.map((skill) => {
          const mastery = masteryOf(learner, skill.id);
          const { sprite, word } = PLANTS[mastery];
          const isAssigned = assigned.includes(skill);
          return (
            <Button
              key={skill.id}
              icon={sprite}
              class={`plant ${skill === next || isAssigned ? 'wanted' : ''}`}
              testId={`skill-${skill.id}`}
              onPress={() => onPick(skill)}
            >
              <span class="signpost">
                <Sign skill={skill.id} />
              </span>
              {shown(skill.name)}
              <span class="unseen">: {shown(word)}. </span>
              {skill === next && (
                <Sprite name="shared/mimi" label={t`Try this one next!`} class="icon gardener" />
              )}
              <span class="plant-tags">
                {isAssigned && <Sprite name="shared/target" label={t`My goal`} />}
                {due.includes(skill) && <Sprite name="menu/history" label={t`Time to review`} />}
              </span>
            </Button>
          );
        })}
      </div>
    </section>
  );
}
