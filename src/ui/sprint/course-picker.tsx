import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { playSound } from '../../app/sound/sounds';
import { OPERATION_NAMES } from '../../content/sprint/names';
import type { Grade } from '../../rules/questions/skill';
import { FACTORS } from '../../rules/questions/times-facts';
import {
  hasTables,
  LIMITS,
  OPERATIONS,
  usualNumbers,
  type Course,
  type Operation,
} from '../../rules/sprint/course';
import { SIGNS } from '../../rules/sprint/facts';
import { OptionCard, Options } from '../kit/options';
import { Sprite } from '../kit/sprite';
import './course-picker.css';

interface Props {
  course: Course;
  /** Gives the numbers after a change of operation. */
  grade: Grade;
  /** False with the No timer pace. */
  allowsClock?: boolean;
  onChange(course: Course): void;
}

function Tables({ numbers, onChange }: { numbers: readonly number[]; onChange(numbers: number[]): void }) {
  const flip = (flipped: number) => {
    playSound('tap');
    const others = FACTORS.filter((table) => numbers.includes(table) !== (table === flipped));
    // The last table stays, so that there is always something to ask.
    onChange(others.length > 0 ? others : [flipped]);
  };
  const all = numbers.length === FACTORS.length;
  const box = (name: string, id: string, checked: boolean, onFlip: () => void) => (
    <label class="option" key={id}>
      <input type="checkbox" checked={checked} data-testid={`table-${id}`} onChange={onFlip} />
      <OptionCard chosen={checked}>{name}</OptionCard>
    </label>
  );
  return (
    <fieldset class="options sprint-tables">
      <legend>{t`Which tables?`}</legend>
      <div class="option-list">
        {FACTORS.map((table) =>
          box(`${table}`, `${table}`, !all && numbers.includes(table), () =>
            all ? onChange([table]) : flip(table),
          ),
        )}
        {box(t({ message: 'All', context: 'times tables' }), 'all', all, () => onChange(FACTORS))}
      </div>
    </fieldset>
  );
}

/** For a child before a Sprint, and for a teacher who plans one. */
export function CoursePicker({ course, grade, allowsClock = true, onChange }: Props) {
  const { operation, numbers, timed } = course;
  const choose = (chosen: Operation) => {
    const keeps = hasTables(chosen) === hasTables(operation);
    onChange({ timed, operation: chosen, numbers: keeps ? numbers : usualNumbers(chosen, grade) });
  };
  const clock = (value: boolean, icon: string, words: string) => ({
    value,
    testId: value ? 'sprint-timed' : 'sprint-untimed',
    disabled: value && !allowsClock,
    content: (
      <>
        <Sprite name={icon} /> {words}
      </>
    ),
  });
  return (
    <div class="stack course-picker">
      <Options
        legend={t`Which facts?`}
        unlabeled
        class="sprint-operations"
        options={OPERATIONS.map((value) => ({
          value,
          testId: `sprint-${value}`,
          content: (
            <>
              <span class={`sprint-sign sign-${value}`} aria-hidden="true">
                {SIGNS[value]}
              </span>
              {shown(OPERATION_NAMES[value])}
            </>
          ),
        }))}
        chosen={operation}
        onChoose={choose}
      />
      {hasTables(operation) ? (
        <Tables numbers={numbers} onChange={(chosen) => onChange({ ...course, numbers: chosen })} />
      ) : (
        <Options
          legend={t`Up to which number?`}
          class="sprint-limits"
          options={LIMITS.map((value) => ({ value, content: value, testId: `limit-${value}` }))}
          chosen={numbers[0]}
          onChoose={(limit) => onChange({ ...course, numbers: [limit] })}
        />
      )}
      <Options
        legend={t`How long?`}
        unlabeled
        class="sprint-clocks"
        options={[
          clock(true, 'shared/timer', t`One minute`),
          clock(false, 'shared/no-timer', t`20 facts, no clock`),
        ]}
        chosen={timed}
        onChoose={(chosen) => onChange({ ...course, timed: chosen })}
      />
    </div>
  );
}
