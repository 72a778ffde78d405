import type { Child } from '../../e2e/support/child';

/** A short play that stops for pictures. Each starts on an empty device. */
export type Tour = (child: Child, shoot: (name: string) => Promise<void>) => Promise<void>;
