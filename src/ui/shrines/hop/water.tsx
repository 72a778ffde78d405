import { playSound } from '../../../app/sound/sounds';
import { plink } from '../../../content/shrines/hop/sounds';
import { isDry, type Hop, type Stream } from '../../../rules/shrines/hop/stream';
import { Sprite } from '../../kit/sprite';
import { numeral } from './card';
import { placed, type Course } from './course';

/** From the grass to the middle of the water, with each band's width in pads. */
const BANDS = [
  ['#84c85f', 1.72],
  ['#f3dca4', 1.56],
  ['#e8faff', 1.36],
  ['#6ccbf0', 1.26],
  ['#8fdaf6', 0.8],
] as const;

const PLANTS = ['reeds', 'daisies', 'reeds', 'daisies'];

export function Water({ course: { path, unit, rows, pointAt } }: { course: Course }) {
  const bends = Array.from({ length: rows - 1 }, (_, row) => {
    const [above, below] = [pointAt(row, 1 - (row % 2)), pointAt(row + 1, 1 - (row % 2))];
    return `M${above.x + unit * (row % 2 ? -0.96 : 0.64)} ${(above.y + below.y) / 2 - unit * 0.2}`;
  });
  const ripple = `l${unit * 0.16} ${unit * 0.16}l${unit * 0.16} ${unit * -0.16}m${unit * -0.32} ${unit * 0.24}`;
  return (
    <>
      <svg class="hop-drawing">
        {BANDS.map(([color, width]) => (
          <path key={color} d={path} stroke={color} stroke-width={unit * width} />
        ))}
        <path
          d={bends.map((bend) => bend + ripple + ripple).join('')}
          stroke="#fff"
          stroke-width={unit * 0.07}
        />
      </svg>
      {Array.from({ length: rows * 2 + 2 }, (_, at) => {
        const { x, y } = pointAt(at % rows, (0.07 + at * 0.287) % 1);
        const style = placed({ x, y: y - unit * 0.68 });
        return <Sprite key={at} name={`shrine-hop/${PLANTS[at % 4]}`} class="icon hop-plant" style={style} />;
      })}
    </>
  );
}

function kindOf(room: Stream, at: number) {
  if (at === room.start || at === room.door) return 'stone';
  return isDry(room, at) ? 'pad' : 'water';
}

interface Props {
  room: Stream;
  course: Course;
  now: Hop | undefined;
}

/** The numbers, with their pads and stones. Each rings when it is touched, for a child who counts with a finger. */
export function Spots({ room, course, now }: Props) {
  return (
    <>
      {[...course.spots].map(([at, point]) => {
        const kind = kindOf(room, at);
        const act = now?.to === at ? now.act : undefined;
        return (
          <div
            key={at}
            class={`hop-spot hop-${kind}`}
            style={placed(point)}
            data-act={act}
            data-door={at === room.door || undefined}
            data-repeats
            onPointerDown={() => playSound(plink(at / room.last))}
          >
            {kind !== 'water' && <Sprite name={`shrine-hop/${kind}`} class="icon hop-ground" />}
            {at === room.door && <Door open={act === 'enter'} />}
            <b>{numeral(at)}</b>
          </div>
        );
      })}
    </>
  );
}

function Door({ open }: { open: boolean }) {
  return (
    <span class="hop-door">
      <Sprite name="shrine-hop/shrine" />
      <Sprite name="shrine-hop/door" class="icon hop-leaf" />
      {open && <Sprite name="shrine-hop/fish" class="icon hop-fish" />}
    </span>
  );
}
