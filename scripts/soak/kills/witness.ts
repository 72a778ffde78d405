import type { BrowserContext } from '@playwright/test';

/** An answer whose feedback the page has shown. */
export interface Shown {
  /** Empty in the castle and in Sprint. */
  prompt: string;
  chosen: string;
  /** Whether "Not saved" was showing with it. */
  warned: boolean;
  /** From the press to the feedback. */
  waitedMs: number;
}

/** The page reports each feedback as it enters the document, which is before it can be painted. */
export async function witness(context: BrowserContext, hear: (shown: Shown) => void): Promise<void> {
  await context.exposeFunction('reportShown', hear);
  await context.addInitScript(() => {
    const { reportShown } = window as unknown as { reportShown: typeof hear };
    const find = (testId: string, more = '') =>
      document.querySelector<HTMLInputElement>(`[data-testid=${testId}]${more}`);
    const attempts = () => (find('attempts-used') ?? find('facts-done'))?.dataset.value;
    let given: { prompt: string; chosen: string; at: number; attempts?: string } | null = null;

    const notePress = ({ target }: Event) => {
      const { testid, text } = (target as HTMLElement).dataset;
      if (testid === 'go') {
        const [prompt = '', chosen = ''] = ['room-asks', 'room-plan'].map((part) => find(part)?.dataset.text);
        given = { prompt, chosen, at: Date.now() };
      }
      // In Learning Mode a choice only selects.
      if (testid !== (find('submit') ? 'submit' : 'choice')) return;
      const chosen =
        text ??
        (find('guess') ?? find('typed-answer'))?.value ??
        find('choice', '[aria-pressed=true]')?.dataset.text ??
        '';
      const prompt = find('facts-done') ? '' : (find('prompt')?.dataset.text ?? '');
      given = { prompt, chosen, at: Date.now(), attempts: attempts() };
    };
    addEventListener('click', notePress, { capture: true });

    new MutationObserver(() => {
      const marked = find('choice', '.right') ?? find('room', '[data-stored=true]');
      if (!given || !(marked || attempts() !== given.attempts)) return;
      const { prompt, chosen, at } = given;
      given = null;
      reportShown({ prompt, chosen, warned: Boolean(find('not-saved')), waitedMs: Date.now() - at });
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}
