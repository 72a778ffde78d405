import { SOME_TIME } from '../../testing/children';
import { gather } from '../backup/gather';
import { restoreFiles } from '../backup/restore';
import { read, write } from '../database';

export const fileOf = (children, more = {}) => ({
  name: 'backup.json',
  madeAt: SOME_TIME,
  device: 'tablet',
  children,
  unreadable: [],
  ...more,
});

export const merge = (files, choices = {}) =>
  write((transaction) =>
    restoreFiles(transaction, files, { preferBackup: false, sameNames: [], ...choices }, SOME_TIME),
  );

export const everything = () => read((transaction) => gather(transaction, null, SOME_TIME));

export const somePack = (changes = {}) => ({
  id: 'pack',
  name: 'Capitals',
  questions: [
    { question: 'Peru?', answers: ['Lima', 'Quito'], correct: [0], typed: false, subject: 'Geography' },
  ],
  changedAt: SOME_TIME,
  ...changes,
});

export const someScore = (id) => ({
  id,
  game: 'castle',
  board: 'easy',
  name: 'Zoë',
  points: 10,
  tiebreak: 0,
  details: {},
  at: SOME_TIME,
});
