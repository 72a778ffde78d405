// Draws the installed app's icons in public/ from assets/app-icon.svg.
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import UPNG from 'upng-js';

const square = readFileSync('assets/app-icon.svg', 'utf8');
const rounded = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="32 32 448 448">
  <clipPath id="corners"><rect x="32" y="32" width="448" height="448" rx="96"/></clipPath>
  <g clip-path="url(#corners)">${square}</g></svg>`;

/** The art is flat, so a palette shows no loss, and it is a third of the download. */
const COLORS = 64;

// Android and iOS cut the square ones to their own shape.
const ICONS = [
  ['icon-48', rounded, 48],
  ['icon-192', rounded, 192],
  ['icon-512', rounded, 512],
  ['icon-maskable-512', square, 512],
  ['icon-apple-180', square, 180],
] as const;

for (const [name, svg, value] of ICONS) {
  const full = new Resvg(svg, { fitTo: { mode: 'width', value } }).render().asPng();
  const frames = UPNG.toRGBA8(UPNG.decode(new Uint8Array(full).buffer));
  writeFileSync(`public/${name}.png`, new Uint8Array(UPNG.encode(frames, value, value, COLORS)));
}
