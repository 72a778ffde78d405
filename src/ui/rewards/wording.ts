import { plural, t } from '@lingui/core/macro';
import type { Gain } from '../../app/rewards/collect';

export const shellsInWords = (count: number) => t`${plural(count, { one: '# shell', other: '# shells' })}`;

/** Empty where nothing is new. */
export const gainInWords = ({ shells, ribbons }: Gain) =>
  [
    shells > 0 && t`You earned ${plural(shells, { one: '# shell', other: '# shells' })}!`,
    ribbons > 0 && t`You earned ${plural(ribbons, { one: '# ribbon', other: '# ribbons' })}!`,
  ]
    .filter(Boolean)
    .join(' ');
