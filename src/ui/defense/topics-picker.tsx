import { msg, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { playSound } from '../../app/sound/sounds';
import { MY_MATH, type Defense, type Topics } from '../../rules/defense/run';
import { DIFFICULTIES, SUBJECTS, type Difficulty, type Subject } from '../../rules/quiz/quiz-question';
import { OptionCard, Options } from '../kit/options';
import { Sprite } from '../kit/sprite';
import { DIFFICULTY_NAMES, MY_MATH_NAME, SUBJECT_NAMES } from './labels';
import { Roomy } from './roomy';

const AGES: Record<Difficulty, string> = { easy: '6–8', medium: '8–10', hard: '10–12', extreme: '13+' };

/** It keeps the bank's choices, for a child who goes back to them. */
export const myMathFrom = ({ difficulty, subjects }: Topics): Topics => ({
  difficulty,
  subjects: subjects.length > 0 ? subjects : [...SUBJECTS],
  myMath: true,
});

interface Props {
  topics: Topics;
  records: Defense['records'];
  /** Whether a teacher's work is open. */
  assigned: boolean;
  onChange(topics: Topics): void;
}

export function TopicsPicker({ topics, records, assigned, onChange }: Props) {
  const { myMath, difficulty, subjects } = topics;
  const flip = (flipped: Subject) => {
    playSound('tap');
    onChange({
      difficulty,
      subjects: SUBJECTS.filter((subject) => subjects.includes(subject) !== (subject === flipped)),
    });
  };
  const keptStreak = (key: string, streak = records[key]?.streak ?? 0) =>
    streak > 0 && (
      <span class="kept-streak">
        <Sprite name="shared/flame" label={t`Streak`} />
        {streak}
      </span>
    );
  const own = {
    value: MY_MATH,
    testId: MY_MATH,
    content: (
      <>
        <Sprite name={assigned ? 'shared/target' : 'shared/plant-mastered'} />
        {shown(MY_MATH_NAME)}
        {keptStreak(MY_MATH)}
      </>
    ),
  } as const;
  const difficulties = DIFFICULTIES.map((value) => {
    const ages = AGES[value];
    const content = (
      <>
        <Sprite name={`defense/difficulty-${value}`} />
        {shown(DIFFICULTY_NAMES[value])}
        <span class="prose quiet">
          <Roomy text={msg`<roomy>Ages </roomy>${ages}`} />
        </span>
        {keptStreak(value)}
      </>
    );
    return { value, content, testId: `difficulty-${value}` };
  });

  return (
    <>
      <Options<Difficulty | typeof MY_MATH>
        legend={t`How hard are the questions?`}
        class="difficulties"
        options={[own, ...difficulties]}
        chosen={myMath ? MY_MATH : difficulty}
        onChoose={(chosen) =>
          onChange(chosen === MY_MATH ? myMathFrom(topics) : { difficulty: chosen, subjects })
        }
      />
      {myMath ? (
        <p class="prose my-math-about">
          {assigned
            ? t`Three questions after each round, from your teacher’s work. They count for your goal.`
            : t`Three questions after each round, at your own level. They help your skills grow.`}
        </p>
      ) : (
        <fieldset class="options subjects">
          <legend>{subjects.length > 0 ? t`Subjects` : t`Pick at least one subject.`}</legend>
          <div class="option-list">
            {SUBJECTS.map((subject) => (
              <label class="option" key={subject}>
                <input
                  type="checkbox"
                  checked={subjects.includes(subject)}
                  data-testid={`subject-${subject}`}
                  onChange={() => flip(subject)}
                />
                <OptionCard chosen={subjects.includes(subject)}>
                  <Sprite name={`defense/subject-${subject}`} />
                  {shown(SUBJECT_NAMES[subject])}
                </OptionCard>
              </label>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
