import { msg } from '@lingui/core/macro';
import { SPRINTS_PROGRESS, type Sprints } from '../rules/sprint/progress';
import { sprintFormat } from '../storage/sprint/format';
import type { Game, Saving } from './game';

const saving: Saving<Sprints> = {
  format: sprintFormat,
  progress: SPRINTS_PROGRESS,
  describe: ({ run }) => (run ? msg`a race under way` : msg`no race under way`),
  canResume: ({ run }) => run !== null,
};

export const SPRINT = {
  id: 'sprint',
  name: msg`Sprint`,
  folder: 'sprint',
  screens: ['sprint'],
  icon: 'shared/run',
  sheets: ['sunny-village'],
  saving,
} as const satisfies Game;
