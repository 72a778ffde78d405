import { msg, t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import { outlineFor, topicCalled, TOPICS, wholeGrade } from '../../../content/check-ups/topics';
import { PRACTICE } from '../../../games/practice';
import { CHECK_UP } from '../../../rules/check-ups/sittings';
import { GradeOptions } from '../../kit/grade-options';
import { Options } from '../../kit/options';
import type { WorkKind } from '../kind';

const Picker: WorkKind['Picker'] = ({ topic, onChange }) => {
  const grade = topicCalled(topic)?.grade;
  const { length } = outlineFor(topic);
  return (
    <>
      <GradeOptions chosen={grade} onChoose={(picked) => onChange(wholeGrade(picked).id)} />
      <Options
        legend={t`What does it cover?`}
        class="assign-unit"
        options={TOPICS.filter((each) => each.grade === grade).map(({ id, name }) => ({
          value: id,
          testId: `check-up-${id}`,
          content: shown(name),
        }))}
        chosen={topic}
        onChoose={onChange}
      />
      <p class="prose quiet">{t`It has ${length} questions, with no timer or help. Set it before and after you teach, and the reports show the change. It is not a standardized test.`}</p>
    </>
  );
};

export const CHECK_UP_WORK: WorkKind = {
  id: CHECK_UP,
  name: msg`Check-up`,
  icon: 'menu/pencil',
  game: PRACTICE,
  Picker,
  firstTopic: (grade) => wholeGrade(grade).id,
  describe(topic) {
    const name = topicCalled(topic)?.name;
    return name && t`Check-up: ${name}`;
  },
  targets: [1],
  task: () => t`Finish it once`,
  inYear: ({ id }) => ({ before: id, after: id }),
  wayIn: async (_, topic) => (await import('../../check-ups/check-up-screen')).checkUpScreens(topic),
};
