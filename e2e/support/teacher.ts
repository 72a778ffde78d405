import { questionForAdults } from '../../src/rules/classroom/pin';
import type { Child } from './child';

export async function typesPin(teacher: Child, digits: string): Promise<void> {
  await teacher.find('pin').fill(digits);
  await teacher.press('pin-submit');
}

/** From anywhere in the teacher's corner. */
export async function setsPin(teacher: Child, digits: string): Promise<void> {
  await teacher.presses('tab-setup', 'set-pin');
  const asked = await teacher.find('pin-prompt').innerText();
  const questions = Array.from({ length: 20 }, (_, turn) => questionForAdults(turn));
  const answer = questions.find(({ question }) => asked.endsWith(question))?.answer ?? '';
  for (const typed of [answer, digits, digits]) await typesPin(teacher, typed);
}
