import { msg } from '@lingui/core/macro';
import { FACTORS } from '../../rules/questions/times-facts';
import { hasTables, type Course, type Operation } from '../../rules/sprint/course';
import type { Message } from '../../rules/words/text';

export const OPERATION_NAMES: Record<Operation, Message> = {
  add: msg({ message: 'Add', context: 'Sprint' }),
  subtract: msg({ message: 'Subtract', context: 'Sprint' }),
  times: msg({ message: 'Multiply', context: 'Sprint' }),
  divide: msg({ message: 'Divide', context: 'Sprint' }),
};

/** Without tables, it stands for any of them. */
export function courseName({ operation, numbers }: Pick<Course, 'operation' | 'numbers'>): Message {
  const name = OPERATION_NAMES[operation];
  if (numbers.length === 0) return name;
  const which = numbers.length === FACTORS.length ? '2–12' : numbers.join(', ');
  return hasTables(operation) ? msg`${name} by ${which}` : msg`${name} up to ${which}`;
}

export function sprintName(course: Course): Message {
  const facts = courseName(course);
  return course.timed ? msg`Sprint: ${facts}` : msg`Sprint with no clock: ${facts}`;
}
