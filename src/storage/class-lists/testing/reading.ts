import { plain } from '../../../rules/words/show';
import { readClassList, type Corrections, type Reading } from '../read-class-list';

export const read = (text: string, corrections?: Corrections) => readClassList({ text }, corrections);

/** As `Ana Rivera:3 | Ben Okafor`. */
export const shown = ({ children }: Reading) =>
  children.map(({ name, grade }) => (grade === undefined ? name : `${name}:${grade}`)).join(' | ');
export const reasons = ({ skipped }: Reading) =>
  skipped.map(({ where, reason }) => `${plain(where)}: ${plain(reason)}`);
