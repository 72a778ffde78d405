// Each thing to wear is drawn once, where it sits on `shared/mimi`, and is moved from there onto her other poses.
import type { Rewards } from '../../rules/rewards/rewards';

export const PARTS = ['head', 'face', 'neck', 'back'] as const;
export type Part = (typeof PARTS)[number];

type View = 'front' | 'side' | 'rear';

const step = (across: number, degrees: number) => `translate(${across} -2)rotate(${degrees} 64 90)`;

/** Which way she faces in each picture, and how that picture moves her head. */
export const POSES = {
  'shared/mimi': ['front', ''],
  'shared/mimi-down-1': ['front', step(0, 3)],
  'shared/mimi-down-2': ['front', step(0, -3)],
  'shared/mimi-cheer': ['front', 'translate(0 -1)'],
  'shared/mimi-hurt': ['front', 'rotate(-7 64 92)translate(2 1)'],
  'shared/mimi-side': ['side', ''],
  'shared/mimi-side-1': ['side', step(1, 2)],
  'shared/mimi-side-2': ['side', step(1, -1)],
  'shared/mimi-pounce': ['side', 'translate(6 -2)rotate(-3 64 80)'],
  'shared/mimi-up': ['rear', ''],
  'shared/mimi-up-1': ['rear', step(0, -3)],
  'shared/mimi-up-2': ['rear', step(0, 3)],
} satisfies Record<string, [View, string]>;

export type Pose = keyof typeof POSES;

const MIRRORED = 'matrix(-1 0 0 1 128 0)';

/** How a thing turns with her, unless it has a drawing of its own for that view. With no entry, it is out of sight. */
const TURNS: Record<Part, Partial<Record<View, string>>> = {
  head: { front: '', side: 'translate(3)', rear: MIRRORED },
  face: { front: '', side: 'matrix(.72 -.08 0 1 36 4)' },
  neck: { front: '', side: 'matrix(.85 0 .25 1 -6 0)' },
  back: { front: '', side: '', rear: MIRRORED },
};

/** She shrinks toward her feet, so that a tall hat and wide wings fit the same box. */
const MAKING_ROOM = 'matrix(.9 0 0 .9 6.4 11.9)';
/** In a pounce her back lies further behind her head. */
const LEAPING = 'translate(-7 -4)';
/** Her bandanna is all that is teal, and its plus sign is the only yellow line. */
const BANDANNA = /<\w+ [^>]*(fill="#22b3a6"|stroke="#ffd54a")[^>]*\/>/g;

const moved = (transform: string, shapes: string) =>
  transform && shapes ? `<g transform="${transform}">${shapes}</g>` : shapes;

/** A pose's SVG with clothes on. `svgOf` gives a sprite as its sheet holds it. A thing with no drawing is left off. */
export function dress(
  pose: Pose,
  wearing: Rewards['wearing'],
  svgOf: (sprite: string) => string | undefined,
): string {
  const [view, tilt] = POSES[pose];
  const shapesOf = (sprite: string) =>
    svgOf(sprite)
      ?.replace(/^<svg id=/, '<g data-sprite=')
      .replace(/svg>$/, 'g>');
  const on = (part: Part) => {
    const sprite = wearing[part]?.replace('wear-', 'wardrobe/') ?? '';
    const turn = TURNS[part][view];
    return shapesOf(`${sprite}-${view}`) ?? (turn === undefined ? '' : moved(turn, shapesOf(sprite) ?? ''));
  };

  const back = moved(pose === 'shared/mimi-pounce' ? LEAPING : '', on('back'));
  const [behind, before] = view === 'front' ? [back, ''] : ['', back];
  const mimi = shapesOf(pose) ?? '';
  const layers = [
    moved(tilt, behind),
    on('neck') ? mimi.replace(BANDANNA, '') : mimi,
    moved(tilt, on('neck') + on('face') + on('head') + before),
  ];
  return `<svg id="dressed" xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">${moved(MAKING_ROOM, layers.join(''))}</svg>`;
}
