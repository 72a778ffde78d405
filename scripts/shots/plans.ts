import { addGroup, addWork, setLock } from '../../e2e/support/plans';
import { entersCorner } from '../../e2e/support/teacher';
import { someWork } from '../../src/rules/plans/work';
import { PACK_SKILL } from '../../src/rules/quiz/source';
import { fileOf, somePack } from '../../src/storage/testing/backups';
import { someChild } from '../../src/testing/children';
import { someClass } from '../../src/testing/class';
import { somePlan } from '../../src/testing/plans';
import type { Tour } from './tour';

export const planner: Tour = async (child, shoot) => {
  await child.opensWith(fileOf(someClass(10, 120), somePack()));
  await entersCorner(child, 'decline-roster', 'plan-help');
  await child.find('help-planned').locator('p').first().waitFor();
  await shoot('report-plan-help');
  await child.press('tab-plan');
  await shoot('plan-empty');
  await child.press('ready-made-year');
  await shoot('plan-year');
  await child.press('year-3');
  await child.press(child.find('work').first());
  await shoot('plan');
  await child.press('send-work');
  await shoot('plan-send');
  await child.press('close');
  await setLock(child, 'arcade', 'after-work');
  await shoot('plan-locks');
  await child.press('new-year');
  await shoot('plan-move-up');
  await child.press('year-new-class');
  await shoot('plan-archive');
  await child.press('close');
  await addGroup(child, 'Otters', ['Amara', 'Diego', 'Noor']);
  await addWork(child, 'work-kind-pack');
  await addWork(child, 'work-kind-sprint');
  await child.press('add-work');
  await shoot('plan-skills');
  await child.presses('work-kind-tables', 'table-7', 'way-number');
  await shoot('plan-tables');
  await child.presses('save-work', 'edit-group');
  await shoot('plan-members');
  await child.press('close');
  await shoot('plan-group');
};

const WORDY = {
  question: 'Which city lies on the Pacific coast and has been the capital of Peru since the country began?',
  answers: [
    'Lima, by the Rímac river',
    'Quito, high in the Andes',
    'Cusco, the old capital of the Incas',
    'La Paz',
  ],
  correct: [0],
  typed: false,
  subject: 'Geography',
};

export const planned: Tour = async (child, shoot) => {
  const zoe = someChild();
  const pack = { ...someWork([PACK_SKILL], 5), game: { kind: 'pack', topic: 'pack' } };
  const locks = { adventure: 'after-work', arcade: 'after-work', castle: 'shut' } as const;
  const wordy = somePack();
  wordy.pack.edits[0].questions[0] = WORDY;
  await child.opensWith(fileOf([zoe], wordy, somePlan([zoe.player], [pack], locks)));
  await child.picksOwnCard();
  await child.find('open-goal').waitFor();
  await shoot('planned-title');
  await child.press('open-goal');
  await shoot('planned-goal');
  await child.presses('close', 'play-castle');
  await shoot('game-shut');
  await child.presses('next', 'play-arcade');
  await shoot('game-after-work');
  await child.press('go-to-work');
  await child.find('prompt').waitFor();
  await shoot('planned-pack');
  await child.press(child.find('choice').filter({ hasText: 'Quito' }));
  await child.find('explanation').waitFor();
  await shoot('planned-pack-miss');
};
