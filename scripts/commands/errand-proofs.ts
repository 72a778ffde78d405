// A sheet of an errand's yards as Go to plays them, drawn with no browser. A row is a yard: at its start, midway and done.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { ERRAND_IDS, loadErrand } from '../../src/app/trip/errands';
import { REGIONS } from '../../src/content/islands';
import { WILDS } from '../../src/content/trip/wilds';
import { findById } from '../../src/rules/collections';
import { layCourse, type Course } from '../../src/rules/trip/course';
import {
  advance,
  followersOf,
  pastGate,
  seenIn,
  startField,
  yardInPlay,
  type Field,
} from '../../src/rules/trip/field';
import { goTo } from '../../src/rules/trip/ways';
import { xOf, YARD, yOf } from '../../src/rules/trip/yard';
import { TILE, type Terrain } from '../../src/rules/walking/tile-map';
import { plain } from '../../src/rules/words/show';
import { oneOf, readFlags, runCommand, wholeNumber } from '../flags';

const USAGE = 'npm run -s errand-proofs -- ERRAND [--region ID] [--seed S] [--grade G]';
const [WIDTH, HEIGHT] = [(YARD.width + 2) * TILE, (YARD.height + 2) * TILE];

/** `foot` is how far above the picture's bottom edge `y` is, or `null` for its middle. */
function sprite(
  key: string,
  x: number,
  y: number,
  { size = 1, stretch = 1, foot = 12 as number | null, mirrored = false } = {},
): string {
  const svg = readFileSync(`assets/${key}.svg`, 'utf8');
  const [width, height] = ['width', 'height'].map((name) =>
    Number(new RegExp(` ${name}="(\\d+)"`).exec(svg)?.[1]),
  );
  const scale = (size * TILE) / 80;
  const own = svg.replace(/(id="|href="#|url\(#)/g, `$1${key.replace('/', '-')}-`);
  return `<g transform="translate(${x} ${y}) scale(${(mirrored ? -scale : scale) * stretch} ${scale}) translate(${-width / 2} ${foot === null ? -height / 2 : foot - height})">${own}</g>`;
}

const lettering = (text: string, x: number, y: number) =>
  `<text x="${x}" y="${y}" font-size="12" font-weight="bold" text-anchor="middle" fill="#fff" stroke="#3b2a45" stroke-width="3" paint-order="stroke">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;

function panel(course: Course, field: Field, look: Terrain): string {
  const { map, errand, yards } = course;
  const yard = yards[field.leg];
  const [left, top] = [(yard.column - 1) * TILE, (yard.row - 1) * TILE];
  const inView = (x: number, y: number) => x > left && x < left + WIDTH && y > top && y < top + HEIGHT;
  const center = (tile: number) => [left + (xOf(tile) + 1.5) * TILE, top + (yOf(tile) + 1.5) * TILE];
  const colors = { plain: look.ground, path: look.path, water: look.water, wall: look.wall?.top };
  const seen = seenIn(course, field, yard);
  const [mimiX, mimiY] = center(seen.mimi);

  const layers: [depth: number, svg: string][] = [
    [mimiY + 7.5, sprite('shared/mimi', mimiX, mimiY + 7, { size: 0.9 })],
  ];
  map.ground.forEach((ground, tile) => {
    const [x, y] = [(tile % map.width) * TILE, Math.floor(tile / map.width) * TILE];
    if (inView(x + 1, y + 1)) layers.push([-3, `<path d="M${x} ${y}h33v33h-33z" fill="${colors[ground]}"/>`]);
  });
  for (const { sprite: key, x, y, flat } of map.props)
    if (inView(x, y)) layers.push([flat ? -2 : y, sprite(key, x, y, { foot: flat ? 0 : 12 })]);
  for (const {
    at,
    shift = [0, 0],
    lift = 0,
    flat,
    label,
    labelShift: [right, down] = [0, 0],
    ...piece
  } of errand.draw(seen)) {
    const [x, y] = center(at).map((middle, axis) => middle + shift[axis] * TILE);
    const top = y - lift * TILE;
    layers.push([
      piece.over ? 1e4 : flat ? -1 : piece.floor ? y - TILE : y + 7,
      sprite(piece.sprite, x, flat ? top : top + 7, { ...piece, foot: flat ? null : 12 }),
    ]);
    if (label)
      layers.push([
        1e5,
        lettering(
          plain(label),
          x + right * TILE,
          top + (flat ? 4 : 11 - (piece.labelAt ?? 1.1) * TILE) + down * TILE,
        ),
      ]);
  }
  followersOf(course, field).forEach((key, at) =>
    layers.push([1e5, sprite(key, left + 12 + at * 16, top + HEIGHT - 6, { size: 0.6 })]),
  );
  const holes = errand
    .lights?.(seen)
    ?.map(({ at, radius }) => `<circle cx="${center(at)[0]}" cy="${center(at)[1]}" r="${radius * TILE}"/>`);
  const [box, id] = [`M${left} ${top}h${WIDTH}v${HEIGHT}h-${WIDTH}z`, `dark-${Math.random()}`];
  if (holes)
    layers.push([
      2e5,
      `<mask id="${id}"><path d="${box}" fill="#fff"/>${holes.join('')}</mask><path d="${box}" fill="#1d1638" opacity=".9" mask="url(#${id})"/>`,
    ]);
  if (yardInPlay(course, field))
    layers.push([3e5, lettering(plain(errand.task(seen)), left + WIDTH / 2, top + 14)]);
  const drawn = layers.sort(([a], [b]) => a - b).map(([, svg]) => svg);
  return `<svg width="${WIDTH - 2}" height="${HEIGHT - 2}" viewBox="${left} ${top} ${WIDTH} ${HEIGHT}">${drawn.join('')}</svg>`;
}

await runCommand(USAGE, async ([name = '', ...flags]) => {
  const id = oneOf(ERRAND_IDS)(name, 'errand');
  const {
    region = 'sunny-village',
    seed = 1,
    grade = 3,
  } = readFlags(flags, {
    region: oneOf(Object.keys(WILDS)),
    seed: wholeNumber(0, 2 ** 31),
    grade: wholeNumber(0, 7),
  });
  const errand = await loadErrand(id);
  const course = layCourse({ seed, legs: 6, grade }, errand, WILDS[region]);
  const look = { ...findById(REGIONS, region).look, ...errand.terrain };

  const rows: string[][] = [];
  for (let field = startField(course); field.leg < course.yards.length; field = pastGate(course, field)) {
    const fields = [field];
    for (let presses = 0; presses < 40 && yardInPlay(course, field); presses++)
      for (const move of goTo(course, field)) fields.push((field = advance(course, field, move).field));
    const shown = [0, Math.floor(fields.length * 0.65), fields.length - 1];
    if ([0, 2, 5].includes(field.leg)) rows.push(shown.map((at) => panel(course, fields[at], look)));
  }
  const panels = rows.flatMap((row, y) =>
    row.map((svg, x) => `<g transform="translate(${x * WIDTH} ${y * HEIGHT})">${svg}</g>`),
  );
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${3 * WIDTH}" height="${3 * HEIGHT}">${panels.join('')}</svg>`;
  mkdirSync('shots/errands', { recursive: true });
  writeFileSync(
    `shots/errands/${id}.png`,
    new Resvg(sheet, { fitTo: { mode: 'zoom', value: 1.5 } }).render().asPng(),
  );
  console.log(`The sheet is shots/errands/${id}.png.`);
});
