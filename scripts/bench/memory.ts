import { FULL } from '../soak/group';
import { leaks } from '../soak/leaks';
import type { Measure } from './measure';

export const memory: Measure = async ({ browser, url }) => {
  const { rows, failures } = await leaks({ browser, url, seed: 1, size: FULL });
  return [...rows, { name: 'Errors on the page', value: failures.length, unit: '', atMost: 0 }];
};
