import type { Thing } from '../thing';
import { GARDEN } from './garden';
import { HOMES } from './homes';
import { PATHS } from './paths';
import { PLAY } from './play';
import { TREATS } from './treats';
import { WONDERS } from './wonders';

/** Children's cards hold these ids, so a thing is never renamed or taken out. */
export const THINGS: readonly Thing[] = [...GARDEN, ...PATHS, ...HOMES, ...PLAY, ...TREATS, ...WONDERS];
