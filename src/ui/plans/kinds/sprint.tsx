import { plural, t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import { sprintName } from '../../../content/sprint/names';
import { SPRINT } from '../../../games/sprint';
import { courseOf, firstCourse, idOf } from '../../../rules/sprint/course';
import { lazyViews } from '../../kit/lazy-views';
import type { WorkKind } from '../kind';

const Picking = lazyViews(() => import('../../sprint/course-picker'));

/** It gives the numbers that a teacher is offered after a change of operation: up to 20, or the first tables. */
const GRADE = 3;

export const SPRINT_WORK: WorkKind = {
  id: SPRINT.id,
  name: SPRINT.name,
  icon: SPRINT.icon,
  game: SPRINT,
  Picker: ({ topic, onChange }) => (
    <Picking>
      {({ CoursePicker }) => (
        <CoursePicker
          course={courseOf(topic) ?? firstCourse(GRADE)}
          grade={GRADE}
          onChange={(course) => onChange(idOf(course))}
        />
      )}
    </Picking>
  ),
  firstTopic: (grade) => idOf(firstCourse(grade)),
  describe(topic) {
    const course = courseOf(topic);
    return course && shown(sprintName(course));
  },
  targets: [3, 1, 5, 10],
  task: (target) => t`${plural(target, { one: 'Finish # Sprint', other: 'Finish # Sprints' })}`,
  wayIn: async () => (await import('../../sprint/screens')).PLANNED,
};
