import type { Sprints } from '../../src/rules/sprint/progress';
import type { Child } from './child';
import { storedRows } from './stored';

export async function savedSprints({ page }: Child): Promise<Sprints | undefined> {
  return (await storedRows(page, 'saves')).find(({ key }) => (key as string[])[1] === 'sprint')?.row.data;
}

const WORK = {
  '+': (a: number, b: number) => a + b,
  '−': (a: number, b: number) => a - b,
  '×': (a: number, b: number) => a * b,
  '÷': (a: number, b: number) => a / b,
};

/** Waits for a fact, and works it out from what the screen shows. */
export async function answerOnScreen({ page }: Child): Promise<number> {
  const [a, sign, b] = ((await page.getByTestId('prompt').getAttribute('data-text')) ?? '').split(/\s/);
  return WORK[sign as keyof typeof WORK](Number(a), Number(b));
}

/** On the keypad, as quickly as a child who knows it. */
export async function tapsNumber(child: Child, number: number): Promise<void> {
  for (const control of [...[...String(number)].map((digit) => `key-${digit}`), 'submit'])
    await child.find(control).click();
}

/** By keyboard, which is quicker for a test. */
export async function typesFacts(child: Child, facts: number): Promise<void> {
  for (let left = facts; left > 0; left--) {
    const asked = await child.find('prompt').elementHandle();
    await child.find('typed-answer').fill(String(await answerOnScreen(child)));
    await child.page.keyboard.press('Enter');
    await asked?.waitForElementState('hidden');
  }
}
