// What each faulty method gives. An id that means different things in different skills has a row for each.
import { table } from '../printed';
import { ADDING } from './adding';
import { COMPARING } from './comparing';
import { FRACTIONS } from './fractions';
import { MULTIPLYING } from './multiplying';
import { RATIOS } from './ratios';

const methodFor = table({ ...ADDING, ...COMPARING, ...MULTIPLYING, ...FRACTIONS, ...RATIOS });

/** Undefined where the checker does not know the method. Such a tag is counted as not verified. */
export const faultyMethod = (misconception: string, skill: string) => methodFor(`${misconception} ${skill}`);
