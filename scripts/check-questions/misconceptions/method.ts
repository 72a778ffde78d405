import type { Names } from '../formula';

/** Rows from `misconception skill` to what must hold of a `choice` with that tag. The names come from `solve.ts`. */
export type Methods = Record<string, string | ((prompt: string, names: Names) => boolean)>;
