import type { Page } from '@playwright/test';

export interface Control {
  /** Its place among the controls, for `aimAt`. */
  index: number;
  /** Its test id, or failing that its words. */
  name: string;
  kind: 'button' | 'field' | 'list';
}

export interface Survey {
  screen: string;
  /** The title of the dialog on top. */
  dialog: string | null;
  /** Whether the screen has anything to read. */
  hasWords: boolean;
  /** Whether a question is showing with no way to answer it or go on. */
  locked: boolean;
  /** Those that are enabled, take up room, and lie under no dialog. */
  controls: Control[];
}

const CONTROLS = 'button, input, textarea, select, summary, a[href], [role=button], [role=tab]';

export function survey(page: Page): Promise<Survey> {
  return page.evaluate((selector) => {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const controls = [...document.querySelectorAll<HTMLInputElement>(selector)].flatMap((control, index) => {
      const shown = (control.labels?.[0] ?? control).checkVisibility({ visibilityProperty: true });
      if (!shown || control.disabled || control.closest('[inert]') || dialog?.contains(control) === false)
        return [];
      const name =
        control.dataset.testid ??
        control.dataset.piece ??
        control.ariaLabel ??
        (control.textContent || control.type);
      const typed = control.matches(
        'textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])',
      );
      const kind = control.matches('select') ? 'list' : typed ? 'field' : 'button';
      return [{ index, name: name.trim().slice(0, 40), kind } as const];
    });
    const answers = /^(choice|check|submit|skip|next)$/;
    return {
      screen: document.body.dataset.screen ?? 'loading',
      dialog: dialog ? (dialog.querySelector('h2')?.textContent ?? '') : null,
      hasWords: [...document.querySelectorAll<HTMLElement>('.screen')].some(({ innerText }) =>
        innerText.trim(),
      ),
      locked:
        !dialog &&
        document.querySelector('[data-testid=prompt]') !== null &&
        !controls.some(({ name }) => answers.test(name)),
      controls,
    };
  }, CONTROLS);
}

/** Scrolls to a control and gives a point where a finger would land on it, or `null` if it is covered or gone. */
export function aimAt(page: Page, { index, name }: Control): Promise<{ x: number; y: number } | null> {
  return page.evaluate(
    ([selector, at, name]) => {
      const control = document.querySelectorAll<HTMLInputElement>(selector)[at];
      // The screen may have changed since the survey.
      if (!(control?.dataset.testid ?? name).startsWith(name)) return null;
      for (const target of control ? [control, ...(control.labels ?? [])] : []) {
        // At the edge of its list, a control may lie under a bar that stays in place.
        for (const block of ['nearest', 'center'] as const) {
          target.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
          const { left, top, width, height } = target.getBoundingClientRect();
          const [x, y] = [left + width / 2, top + height / 2];
          if (target.contains(document.elementFromPoint(x, y))) return { x, y };
        }
      }
      return null;
    },
    [CONTROLS, index, name] as const,
  );
}
