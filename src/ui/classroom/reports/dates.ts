import { msg, plural, t } from '@lingui/core/macro';
import { shownDate } from '../../../app/language/words';
import { DAY_MS } from '../../../rules/learner/days';

export function dayInWords(day: number, parts: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return shownDate(day * DAY_MS, { ...parts, timeZone: 'UTC' });
}

/** "120 answers on 3 days, Sep 14, 2026 to Sep 16, 2026, from 2 tablets." */
export function coverage(
  count: number,
  days: readonly number[],
  { size }: ReadonlySet<string>,
  worked: boolean,
): string {
  if (count === 0) return worked ? t`Only check-ups or Sprints on these days.` : t`No answers on these days.`;
  const answers = msg`${plural(count, { one: '# answer', other: '# answers' })}`;
  const tablets = msg`${plural(size, { one: '# tablet', other: '# tablets' })}`;
  const [first, last] = [days.at(0), days.at(-1)].map((day) => day !== undefined && dayInWords(day));
  if (!first || !last) return t`${answers} from ${tablets}.`;
  const dayCount = days.length;
  return dayCount === 1
    ? t`${answers} on ${first}, from ${tablets}.`
    : t`${answers} on ${dayCount} days, ${first} to ${last}, from ${tablets}.`;
}
