// Sheets of every kind of figure at its smallest and largest, in a phone's box and a tablet's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import type { Figure } from '../../src/rules/questions/figure';
import { FigureView } from '../../src/ui/questions/figures/figure-view';
import { EXAMPLES, figuresOfSkills } from '../../src/ui/questions/figures/testing/examples';

const BOXES = { phone: [320, 160], tablet: [420, 300] } as const;
const PER_SHEET = 20;

const draw = (figure: Figure) => render(h(FigureView, { figure }));

/** The examples of each kind, then the skills' figures of that kind with the least and the most in them. */
function pictures(): { caption: string; svg: string }[] {
  const real = figuresOfSkills(40);
  return [...new Set(EXAMPLES.map(({ kind }) => kind))].flatMap((kind) => {
    const drawn = (figures: Figure[]) => figures.filter((figure) => figure.kind === kind).map(draw);
    const bySize = drawn(real).sort((a, b) => a.length - b.length);
    return [
      ...drawn(EXAMPLES).map((svg) => ({ caption: kind, svg })),
      ...[...bySize.slice(0, 1), ...bySize.slice(-1)].map((svg) => ({
        caption: `${kind}, from a skill`,
        svg,
      })),
    ];
  });
}

function styles(): string {
  const embed = (_: string, font: string) =>
    `url(data:font/woff2;base64,${readFileSync(join('node_modules', font), 'base64')})`;
  const base = readFileSync('src/ui/base.css', 'utf8').replace(/url\('(@fontsource[^']+)'\)/g, embed);
  return base + readFileSync('src/ui/questions/figures/figure.css', 'utf8');
}

/** Runs in the page: adds the size of each picture's smallest text to its caption. */
function captionTextSizes() {
  for (const svg of document.querySelectorAll('svg')) {
    const zoom = svg.getScreenCTM()?.a ?? 0;
    const sizes = Array.from(svg.querySelectorAll('text'), (text) => Number(text.getAttribute('font-size')));
    if (sizes.length > 0) svg.after(`${(Math.min(...sizes) * zoom).toFixed(1)} px text: `);
  }
}

export async function shootFigures(browser: Browser, folder: string): Promise<void> {
  const cards = pictures().map(({ caption, svg }) => `<div>${svg}${caption}</div>`);
  const page = await browser.newPage();
  for (const [name, [width, height]] of Object.entries(BOXES)) {
    await page.setViewportSize({ width: 4 * (width + 12) + 12, height });
    const layout = `
      body { display: flex; flex-wrap: wrap; gap: 12px; height: auto; padding: 12px; overflow: visible; font-size: 13px }
      svg { width: ${width}px; height: ${height}px; background: var(--paper) }`;
    for (let first = 0; first < cards.length; first += PER_SHEET) {
      const sheet = cards.slice(first, first + PER_SHEET).join('');
      await page.setContent(`<!doctype html><style>${styles()}${layout}</style>${sheet}`);
      await page.evaluate(() => document.fonts.load('600 1em Fredoka'));
      await page.evaluate(captionTextSizes);
      await page.screenshot({
        path: join(folder, `figures-${name}-${first / PER_SHEET + 1}.png`),
        fullPage: true,
      });
    }
  }
  await page.close();
}
