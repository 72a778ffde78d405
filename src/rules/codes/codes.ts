import { assignedShrine, type Assignment } from '../goals/assignment';
import type { TravelProgress } from '../travel/travel-progress';
import { assignmentAt, assignmentNumber } from './assignment-number';
import { VERSIONS } from './frozen-lists';
import { digitFor, pack, Unpacker } from './mixed-radix';
import { NUMBERINGS } from './pieces';
import { shrineAt, shrineNumber } from './shrine-number';
import { ALPHABET, LONGEST_CODE, numberOf, SHORTEST_CODE, spell, tidyCode } from './spelling';
import { progressAt, travelNumber } from './travel-number';

export type CodeProblem =
  | { kind: 'strange-character'; character: string }
  | { kind: 'too-short' | 'too-long' | 'typo' | 'newer' | 'unknown-skill' };

export type CodeReading =
  | { kind: 'assignment'; code: string; assignment: Assignment }
  | { kind: 'travel'; carried: TravelProgress }
  | CodeProblem;

/** Between two of one length it takes the older version, which every release can read. */
function shortestCode(assignment: Assignment): string | undefined {
  const shrine = assignedShrine(assignment);
  if (shrine) return spell(pack([digitFor('shrine', VERSIONS)], shrineNumber(shrine, assignment.target)));
  return (['story-skills', 'any-skills'] as const)
    .flatMap((version) => {
      const number = assignmentNumber(assignment, NUMBERINGS[version]);
      return number === null ? [] : spell(pack([digitFor(version, VERSIONS)], number));
    })
    .sort((a, b) => a.length - b.length)
    .find((code) => code.length <= LONGEST_CODE);
}

/** False with no skill, and with too many that are not whole units. */
export const fitsInCode = (assignment: Assignment): boolean => shortestCode(assignment) !== undefined;

export function assignmentCode(assignment: Assignment): string {
  const code = shortestCode(assignment);
  if (!code) throw new RangeError('A code has no room for those skills.');
  return code;
}

export function travelCode(carried: TravelProgress): string {
  return spell(pack([digitFor('travel', VERSIONS)], travelNumber(carried)));
}

export function readCode(text: string): CodeReading {
  const code = tidyCode(text);
  const character = [...code].find((char) => !ALPHABET.includes(char));
  if (character) return { kind: 'strange-character', character };
  if (code.length < SHORTEST_CODE) return { kind: 'too-short' };
  if (code.length > LONGEST_CODE) return { kind: 'too-long' };
  const number = numberOf(code);
  if (number === null) return { kind: 'typo' };

  const digits = new Unpacker(number);
  const kind = digits.pick(VERSIONS);
  if (kind === null) return { kind: 'newer' };
  if (kind === 'travel') {
    const carried = progressAt(digits.rest);
    return carried ? { kind, carried } : { kind: 'typo' };
  }
  const assignment = kind === 'shrine' ? shrineAt(digits.rest) : assignmentAt(digits.rest, NUMBERINGS[kind]);
  return typeof assignment === 'string' ? { kind: assignment } : { kind: 'assignment', code, assignment };
}
