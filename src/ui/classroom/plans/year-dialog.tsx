import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../../app/language/words';
import { today } from '../../../app/plans/keeper';
import { newId } from '../../../app/plans/plans';
import { IDEAS } from '../../../content/shrines/topics';
import { unitsOf } from '../../../content/skills/units';
import { addWork, withIds } from '../../../rules/plans/changes';
import { yearOf } from '../../../rules/plans/work';
import { gradeName } from '../../../rules/questions/grade-names';
import { GRADES, type Grade } from '../../../rules/questions/skill';
import type { Unit } from '../../../rules/questions/unit';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { gameWork, WORK_KINDS } from '../../plans/kinds';
import { classGrade } from '../assignments/skill-picker';
import { Field } from '../roster/fields';
import type { Change } from './changing';
import { DayField } from './day-field';
import type { Owner } from './owners';

const WEEKS = [36, 30, 24, 18, 12];

function around(unit: Unit) {
  const at = (side: 'before' | 'after') =>
    WORK_KINDS.flatMap((kind) => {
      const topic = kind.inYear?.(unit)[side];
      return topic === undefined ? [] : [gameWork(kind, topic)];
    });
  return { before: at('before'), after: at('after') };
}

export function YearDialog({ owner, change, onClose }: { owner: Owner; change: Change; onClose(): void }) {
  const firstDay = useSignal<number | null>(today());
  const weeks = useSignal(36);
  const usual = owner.children.some(({ grade }) => grade !== null) && classGrade(owner.children);
  const add = (grade: Grade) => {
    const when = { firstDay: firstDay.value ?? today(), weeks: weeks.value, today: today() };
    const year = withIds(yearOf({ units: unitsOf(grade), ideas: IDEAS, around, ...when }), newId);
    onClose();
    void change((plans) => addWork(plans, owner.id, year), t`The year is planned.`);
  };
  return (
    <Dialog title={t`Ready-made year`} icon="shared/signpost" class="wide plan-dialog" onClose={onClose}>
      <p class="prose">{t`Tap a grade to add all of its units, in teaching order and spread over the weeks.`}</p>
      <div class="plan-grades">
        {GRADES.map((grade) => (
          <Button
            key={grade}
            icon="menu/plus"
            class={grade === usual ? 'usual' : ''}
            testId={`year-${grade}`}
            onPress={() => add(grade)}
          >
            {shown(gradeName(grade))}
          </Button>
        ))}
      </div>
      <div class="plan-fields">
        <DayField label={t`First day`} day={firstDay.value} onChange={(day) => (firstDay.value = day)} />
        <Field
          label={t`How long`}
          choices={WEEKS.map(
            (count) => [count, t`${plural(count, { one: '# week', other: '# weeks' })}`] as const,
          )}
          value={weeks.value}
          testId="year-weeks"
          onChange={(count) => (weeks.value = count)}
        />
      </div>
    </Dialog>
  );
}
