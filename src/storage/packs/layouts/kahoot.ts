import { readByPosition, type Layout } from '../row';

/** Kahoot's keys are always positions, such as `2` or `1,3`. */
export const kahoot: Layout = {
  fits: ({ titles }) => titles.some((title) => /^answer 1\W+max \d+ char|choose at least one/.test(title)),
  reader: () => readByPosition,
};
