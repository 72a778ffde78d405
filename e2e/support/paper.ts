import type { Page } from '@playwright/test';

export const PAPERS = ['Letter', 'A4'];

export const pagesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length ?? 0;

/** The words of each part of a sheet whose contents do not fit in it. */
export function spillsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const parts =
      '.paper-sheet, .paper-head, .paper-body, .paper-problem, .certificate-frame, .paper-sheet section';
    return [...document.querySelectorAll(parts)]
      .filter((part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2)
      .map((part) => {
        const over = Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
        return `${part.className}, by ${over} px: ${part.textContent.slice(0, 140)}`;
      });
  });
}
